#!/usr/bin/env bash
# Boots systemd on a throwaway copy of this machine, with only loopback and no services.
# Takes an empty folder, an empty cgroup and the binary to install. Needs root.
set -euo pipefail
folder=$1 cgroup=$2 binary=$3

if [ $$ != 1 ]; then
  echo $$ >"$cgroup/cgroup.procs"
  exec unshare --pid --mount --net --uts --ipc --cgroup --kill-child "$0" "$@"
fi

mount -t tmpfs tmpfs "$folder"
cd "$folder"
mkdir changes work root
mount -t overlay overlay -o lowerdir=/,upperdir=changes,workdir=work root
cd root
install "$binary" usr/local/bin/unshuffle

# The kernel's settings are shared with the real machine, so they are read-only.
mount -t proc proc proc
mount --bind -o ro proc/sys proc/sys
mount -t sysfs -o ro sysfs sys
mount -t cgroup2 cgroup2 sys/fs/cgroup
mount -t tmpfs -o mode=755 tmpfs run
mount -t tmpfs -o mode=755 tmpfs dev
cp -a /dev/{null,zero,random,urandom} dev
ln -s /proc/self/fd dev/fd

rm -rf etc/systemd/system
mkdir etc/systemd/system
cp lib/systemd/system/{caddy,nginx}.service etc/systemd/system
for target in sysinit basic network-online multi-user; do
  echo '[Unit]' >"etc/systemd/system/$target.target"
done

ip link set lo up
mkdir old-root
pivot_root . old-root
umount --lazy /old-root
exec env -i container=trial SYSTEMD_UNIT_PATH=/etc/systemd/system SYSTEMD_GENERATOR_PATH=/none \
  /lib/systemd/systemd --unit=multi-user.target --log-target=null
