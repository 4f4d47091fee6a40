using System;
using System.Runtime.InteropServices;
using Rsshogi.Native;
using static Rsshogi.Boundary;

namespace Rsshogi
{
    internal unsafe delegate int HandleTextOut<T>(T* handle, byte* output, nuint capacity) where T : unmanaged;

    internal unsafe delegate int HandleTextIn<T>(T* handle, byte* text, nuint length,
        rsshogi_error* error) where T : unmanaged;

    /// <summary>Owns a handle of the library, and keeps it alive for the length of each call.</summary>
    internal sealed unsafe class Handle<T> : SafeHandle where T : unmanaged
    {
        private readonly delegate*<T*, void> free;

        public Handle(T* pointer, delegate*<T*, void> free) : base(IntPtr.Zero, ownsHandle: true)
        {
            this.free = free;
            SetHandle(pointer != null ? (IntPtr)pointer : throw new ShogiException(Status.OutOfMemory));
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Throws <see cref="ObjectDisposedException"/> once the handle is disposed.</summary>
        public Lease Borrow()
        {
            var added = false;
            DangerousAddRef(ref added);
            return new(this);
        }

        public int Call(delegate*<T*, int> function)
        {
            using var self = Borrow();
            return Check(function(self));
        }

        public int Call<TA>(delegate*<T*, TA, int> function, TA a)
        {
            using var self = Borrow();
            return Check(function(self, a));
        }

        public int Call<TA, TB>(delegate*<T*, TA, TB, int> function, TA a, TB b)
        {
            using var self = Borrow();
            return Check(function(self, a, b));
        }

        /// <summary>Calls a function that writes one value.</summary>
        public TOut Get<TOut>(delegate*<T*, TOut*, int> function) where TOut : unmanaged
        {
            using var self = Borrow();
            TOut value;
            Check(function(self, &value));
            return value;
        }

        public TOut Get<TA, TOut>(delegate*<T*, TA, TOut*, int> function, TA a) where TOut : unmanaged
        {
            using var self = Borrow();
            TOut value;
            Check(function(self, a, &value));
            return value;
        }

        public TOut Get<TA, TB, TOut>(delegate*<T*, TA, TB, TOut*, int> function, TA a, TB b) where TOut : unmanaged
        {
            using var self = Borrow();
            TOut value;
            Check(function(self, a, b, &value));
            return value;
        }

        public int WithText(string text, HandleTextIn<T> call)
        {
            using var self = Borrow();
            return Boundary.WithText(text, (start, length, error) => call((T*)handle, start, length, error));
        }

        public string GetText(HandleTextOut<T> write, int guess = ShortText)
        {
            using var self = Borrow();
            return Boundary.GetText((output, capacity) => write((T*)handle, output, capacity), guess);
        }

        public byte[] GetBytes(HandleTextOut<T> write)
        {
            using var self = Borrow();
            return Boundary.GetBytes((output, capacity) =>
                write((T*)handle, output, capacity), stackalloc byte[LongText]).ToArray();
        }

        public TItem[] GetArray<TItem>(HandleTextOut<T> write) where TItem : unmanaged
        {
            using var self = Borrow();
            return Boundary.GetArray<TItem>((output, capacity) => write((T*)handle, output, capacity));
        }

        protected override bool ReleaseHandle()
        {
            free((T*)handle);
            return true;
        }

        public readonly ref struct Lease
        {
            private readonly Handle<T> owner;

            public Lease(Handle<T> owner) => this.owner = owner;

            public static implicit operator T*(Lease lease) => lease.Pointer;

            private T* Pointer => (T*)owner.handle;

            public void Dispose() => owner.DangerousRelease();
        }
    }
}
