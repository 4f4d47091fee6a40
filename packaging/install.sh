#!/bin/sh
# Lays out what Cargo built as an installed library. `make install` and `make dist` run it.
# Usage: install.sh BUILT VERSION FOLDER PREFIX, where PREFIX is FOLDER's name once it is in use.
# CC is the target's compiler. BINUTILS, if set, is what the names of its binutils begin with,
# MACHINE is the target, and APPLE_SDK stands for Xcode's.
set -eu
built=$1 version=$2 folder=$3 prefix=$4
major=${version%%.*}
cc=${CC:-cc}
lib=$folder/lib
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The binutils of the compiler's target.
tool() {
  name=$1
  shift
  if [ -n "${BINUTILS+set}" ]; then
    "$BINUTILS$name" "$@"
  else
    "$($cc -print-prog-name="$name")" "$@"
  fi
}
sed -n '/^[a-z]/s/.*\(rsshogi_[a-z0-9_]*\)(.*/\1/p' include/rsshogi.h >"$work/exports"

# Cargo's archive exposes Rust's runtime, which collides with any other Rust archive. Its shared
# library has no SONAME, so that programs can use it where it is built. Both are remade from one
# object whose only global symbols are the header's functions.
link_elf() {
  sed 's/^/--require-defined=/' "$work/exports" >"$work/roots"
  tool ld -r --force-group-allocation --gc-sections @"$work/roots" "$built/librsshogi.a" \
    -o "$work/rsshogi.o"
  # The code that was dropped leaves its undefined names behind. They would make another archive's
  # weak references strong, and make glibc warn in a -static link.
  tool readelf -sW "$work/rsshogi.o" | sed -n 's/.* UND \(..*\)/\1/p' >"$work/undefined"
  tool objcopy --keep-global-symbols="$work/exports" --strip-debug -R .llvmbc -R .llvmcmd \
    --strip-unneeded-symbols="$work/undefined" "$work/rsshogi.o"
  tool ar rcsD "$work/librsshogi.a" "$work/rsshogi.o"
  # shellcheck disable=SC2086 # Both are lists of options.
  $cc -shared -Wl,-soname,"$soname",--gc-sections,-z,defs,-z,relro,-z,now \
    "$work/rsshogi.o" $system_libraries ${LDFLAGS:-} -o "$work/librsshogi.so"
}

# The same for macOS.
link_macho() {
  case $machine in
  x86_64-*) arch=x86_64 ;;
  *) arch=arm64 ;;
  esac
  sed 's/^/_/' "$work/exports" >"$work/symbols"
  least=${MACOSX_DEPLOYMENT_TARGET:-11.0}
  set -- -S -arch $arch -platform_version macos "$least" "$least"
  # Apple's linker cannot find a local personality routine. It stays global in the object, under a
  # name of ours that has the same length.
  echo _rust_eh_personality | cat "$work/symbols" - >"$work/kept"
  # shellcheck disable=SC2046 # A list of options.
  tool ld -r "$@" $(sed 's/^/-u /' "$work/kept") -exported_symbols_list "$work/kept" \
    "$built/librsshogi.a" -o "$work/rsshogi.o"
  perl -0777 -pi -e 's/_rust_eh_personality\0/_rsshogi_personality\0/g' "$work/rsshogi.o"
  tool libtool -static "$work/rsshogi.o" -o "$work/librsshogi.a"
  tool ld -dylib "$@" -syslibroot "${APPLE_SDK:-$(xcrun --show-sdk-path)}" -lSystem -dead_strip \
    -install_name "@rpath/$soname" -exported_symbols_list "$work/symbols" "$work/rsshogi.o" \
    -o "$work/$soname"
}

# Microsoft's linker misreads the import libraries of GNU's tools.
import_for_msvc() {
  if ! command -v llvm-dlltool >/dev/null; then
    echo "Without llvm-dlltool, there is no import library for MSVC." >&2
    return
  fi
  printf 'LIBRARY rsshogi.dll\nEXPORTS\n' | cat - "$work/exports" >"$work/rsshogi.def"
  case $machine in
  x86_64-*) arch=i386:x86-64 ;;
  aarch64-*) arch=arm64 ;;
  *) arch=i386 ;;
  esac
  llvm-dlltool -m $arch -d "$work/rsshogi.def" -l "$lib/rsshogi.dll.lib"
}

mkdir -p "$folder/bin" "$folder/include/rsshogi" "$lib/pkgconfig" "$lib/cmake/rsshogi" \
  "$folder/share/doc/rsshogi"
machine=${MACHINE:-$($cc -dumpmachine)}
case $machine in
*-mingw32 | *-windows-gnu)
  system_libraries="-lkernel32 -lntdll -luserenv -lws2_32 -ldbghelp"
  shared=bin/rsshogi.dll soname=
  import_for_msvc
  install "$built/rsshogi.exe" "$built/rsshogi.dll" "$folder/bin"
  install -m 644 "$built/librsshogi.a" "$built/librsshogi.dll.a" "$lib"
  ;;
*-linux*)
  system_libraries="-lpthread -ldl -lm"
  shared=lib/librsshogi.so.$version soname=librsshogi.so.$major
  link_elf
  install "$built/rsshogi" "$folder/bin"
  install -m 644 "$work/librsshogi.a" "$lib"
  install "$work/librsshogi.so" "$folder/$shared"
  ln -sf "librsshogi.so.$version" "$lib/librsshogi.so.$major"
  ln -sf "librsshogi.so.$major" "$lib/librsshogi.so"
  ;;
*-darwin* | *-macos*)
  system_libraries=
  shared=lib/librsshogi.$major.dylib soname=librsshogi.$major.dylib
  link_macho
  install "$built/rsshogi" "$folder/bin"
  install -m 644 "$work/librsshogi.a" "$lib"
  install "$work/$soname" "$folder/$shared"
  ln -sf "$soname" "$lib/librsshogi.dylib"
  soname=@rpath/$soname
  ;;
*)
  echo "Installing supports Linux, macOS and MinGW. Use include/ and the libraries in $built." >&2
  exit 1
  ;;
esac

fill() {
  sed -e "s|@VERSION@|$version|" -e "s|@MAJOR@|$major|" -e "s|@SHARED@|$shared|" \
    -e "s|@SONAME@|$soname|" -e "s|@SYSTEM_LIBRARIES@|$system_libraries|" "packaging/$1.in"
}
{
  printf 'prefix=%s\n' "$prefix" | sed "s/[ #'\"\\\\]/\\\\&/g"
  fill rsshogi.pc
} >"$work/rsshogi.pc"
fill rsshogi-config.cmake >"$work/rsshogi-config.cmake"
fill rsshogi-config-version.cmake >"$work/rsshogi-config-version.cmake"

install -m 644 "$work/rsshogi.pc" "$lib/pkgconfig"
install -m 644 "$work"/*.cmake "$lib/cmake/rsshogi"
install -m 644 include/rsshogi.h include/rsshogi.hpp "$folder/include"
install -m 644 include/rsshogi/*.hpp "$folder/include/rsshogi"
install -m 644 LICENSE "$folder/share/doc/rsshogi"
