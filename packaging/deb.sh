#!/bin/bash
# Usage: deb.sh OUTPUT INSTALLED-TREE MAINTAINER
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/dosbake

mkdir -p "$root/DEBIAN"
cp -r "$2" "$root/usr"
strip --remove-section=.comment "$root"/usr/bin/* "$root"/usr/lib/dosbake/{elf2exe,watch}
strip --strip-debug --enable-deterministic-archives "$root/usr/lib/libdosbake.a"

# Debian has a sopwith of its own, whose program and man page ours must not hide.
mv "$root"/usr/bin/{,dosbake-}sopwith
mv "$root"/usr/share/man/man6/{,dosbake-}sopwith.6
sed -i -E 's/^(\.TH )SOPWITH/\1DOSBAKE\\-SOPWITH/; s/^(\.BR? )?sopwith\b/\1dosbake\\-sopwith/' \
    "$root"/usr/share/man/man[67]/*

# Debian's zsh looks here, and not in site-functions.
mv "$root"/usr/share/zsh/{site-functions,vendor-completions}

cp "$root"/usr/share/doc/dosbake/{CHANGELOG.md,changelog}
gzip -9n "$root"/usr/share/man/*/* "$root/usr/share/doc/dosbake/changelog"

touch "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O "$root"/usr/bin/* | sed 's/^shlibs:Depends=//')

cat > "$root/DEBIAN/control" <<END
Package: dosbake
Version: $VERSION
Architecture: $(dpkg --print-architecture)
Maintainer: $3
Installed-Size: $(find "$root/usr" -type f -printf '%s\n' | awk '{ sum += int($1 / 1024) + 1 } END { print sum }')
Depends: $libraries, gcc, binutils, libc6-dev, make (>= 4.3), pkgconf, libsdl2-dev
Recommends: dosbox, zip
Suggests: nasm
Section: devel
Priority: optional
Description: data compilers, a runtime and three games for DOS
 Six tools compile pictures, sounds, music, keys and data layouts to C,
 assembly and blobs, for any DOS, Amiga or Atari ST engine. With the runtime,
 stock gcc builds one game for both DOS real mode and Linux.
END
(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum > DEBIAN/md5sums)

chmod -R u+rw,go=rX,a-s "$root"
find "$root" -exec touch --date="@$SOURCE_DATE_EPOCH" {} +
dpkg-deb --root-owner-group --build "$root" "$1" > /dev/null
