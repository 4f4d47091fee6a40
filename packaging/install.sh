#!/bin/sh
# Lays out what Cargo built as an installed library. `make install` and `make dist` run it.
# Usage: install.sh BUILT VERSION FOLDER PREFIX, where PREFIX is FOLDER's name once it is in use.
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
  "$($cc -print-prog-name="$name")" "$@"
}

# Cargo's archive exposes Rust's runtime, which collides with any other Rust archive. Its shared
# library has no SONAME, so that programs can use it where it is built. Both are remade from one
# object whose only global symbols are the header's functions.
link_elf() {
  sed -n '/^[a-z]/s/.*\(rsshogi_[a-z0-9_]*\)(.*/\1/p' include/rsshogi.h >"$work/exports"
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
  $cc -shared -Wl,-soname,"librsshogi.so.$major",--gc-sections,-z,defs,-z,relro,-z,now ${LDFLAGS:-} \
    "$work/rsshogi.o" $system_libraries -o "$work/librsshogi.so"
}

mkdir -p "$folder/bin" "$folder/include/rsshogi" "$lib/pkgconfig" "$lib/cmake/rsshogi" \
  "$folder/share/doc/rsshogi"
case $($cc -dumpmachine) in
*-mingw32 | *-windows-gnu)
  system_libraries="-lkernel32 -lntdll -luserenv -lws2_32 -ldbghelp"
  shared=bin/rsshogi.dll
  install "$built/rsshogi.exe" "$built/rsshogi.dll" "$folder/bin"
  install -m 644 "$built/librsshogi.a" "$built/librsshogi.dll.a" "$lib"
  ;;
*-linux*)
  system_libraries="-lpthread -ldl -lm"
  shared=lib/librsshogi.so.$version
  link_elf
  install "$built/rsshogi" "$folder/bin"
  install -m 644 "$work/librsshogi.a" "$lib"
  install "$work/librsshogi.so" "$folder/$shared"
  ln -sf "librsshogi.so.$version" "$lib/librsshogi.so.$major"
  ln -sf "librsshogi.so.$major" "$lib/librsshogi.so"
  ;;
*)
  echo "Installing supports Linux and MinGW. Use include/ and the libraries in $built." >&2
  exit 1
  ;;
esac

fill() {
  sed -e "s|@VERSION@|$version|" -e "s|@MAJOR@|$major|" -e "s|@SHARED@|$shared|" \
    -e "s|@SYSTEM_LIBRARIES@|$system_libraries|" "packaging/$1.in"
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
