#!/bin/sh
# Installs the rig on JetPack 6 or 7. Rerun it to upgrade: rig.toml and surveys are preserved.
set -eu

exit_with_usage() {
    echo "usage: sudo systemd/install.sh [--hotspot] [--dry-run]" >&2
    exit 2
}

enable_hotspot=''
dry_run_prefix=''
for option; do
    case $option in
        --hotspot) enable_hotspot=yes ;;
        --dry-run) dry_run_prefix='echo' ;;
        *) exit_with_usage ;;
    esac
done
[ -n "$dry_run_prefix" ] || [ "$(id -u)" = 0 ] || exit_with_usage

script_directory=$(cd "$(dirname "$0")" && pwd)
venv_directory=/opt/parksight
release_file=${TEGRA_RELEASE:-/etc/nv_tegra_release}

# The CUDA bindings must match the board's CUDA version.
case $(head -n 1 "$release_file" 2>/dev/null) in
    "# R36 "*) cuda_requirement='cuda-python>=12.6.2,<13' ;;
    "# R38 "* | "# R39 "*) cuda_requirement='cuda-bindings>=13,<14' ;;
    *)
        echo "This is not JetPack 6 or 7: $release_file does not name release 36, 38 or 39." >&2
        exit 1
        ;;
esac

$dry_run_prefix apt-get update
$dry_run_prefix apt-get install -y \
    gcc gpsd libgomp1 libopencv-python python3-libnvinfer python3-venv
id parksight >/dev/null 2>&1 ||
    $dry_run_prefix useradd --system --home-dir /var/lib/parksight --groups video,render parksight

# TensorRT, and the only OpenCV build that can open a CSI camera, are system packages. That build
# requires numpy 1, and the OpenCV wheel from PyPI would shadow it.
$dry_run_prefix /usr/bin/python3 -m venv --system-site-packages $venv_directory
$dry_run_prefix $venv_directory/bin/pip install --upgrade pip
$dry_run_prefix $venv_directory/bin/pip install "$script_directory/.." 'numpy<2' "$cuda_requirement"
$dry_run_prefix $venv_directory/bin/pip uninstall -y opencv-python-headless

$dry_run_prefix install -d -o parksight -g parksight /var/lib/parksight
# Mode 640, because a camera URI can contain a password.
[ -e /etc/parksight/rig.toml ] ||
    $dry_run_prefix install -D -m 640 -g parksight "$script_directory/rig.toml" \
        /etc/parksight/rig.toml
$dry_run_prefix install -m 644 "$script_directory/parksight-rig.service" \
    "$script_directory/parksight-engine.service" "$script_directory/parksight-sync.service" \
    "$script_directory/parksight-sync.timer" /etc/systemd/system
$dry_run_prefix systemctl daemon-reload
$dry_run_prefix systemctl enable gpsd.service parksight-rig.service parksight-sync.timer
$dry_run_prefix systemctl restart parksight-engine.service ||
    echo "The engine was not built; see parksight doctor."
$dry_run_prefix systemctl restart parksight-rig.service parksight-sync.timer

if [ -n "$enable_hotspot" ]; then
    if ! nmcli connection show parksight >/dev/null 2>&1; then
        $dry_run_prefix nmcli connection add type wifi ifname '*' con-name parksight \
            ssid "parksight-$(hostname)" \
            wifi.mode ap wifi.band bg ipv4.method shared ipv4.addresses 10.42.0.1/24 \
            wifi-sec.key-mgmt wpa-psk wifi-sec.proto rsn \
            wifi-sec.psk "$(od -An -N8 -tx1 /dev/urandom | tr -d ' ')" \
            connection.autoconnect-priority 10
    fi
    echo "The rig's Wi-Fi starts at the next boot. Its password:"
    $dry_run_prefix nmcli --show-secrets -g 802-11-wireless-security.psk connection show parksight
fi

$dry_run_prefix runuser -u parksight -- env PARKSIGHT_STATE=/var/lib/parksight \
    $venv_directory/bin/parksight qr --config /etc/parksight/rig.toml \
    ${enable_hotspot:+--host 10.42.0.1}
