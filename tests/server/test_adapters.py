import pytest

from quickpaws.server.addresses import lan_address

VIRTUAL = {
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "VMware Virtual Ethernet Adapter for VMnet8": "192.168.10.1",
    "Hyper-V Virtual Ethernet Adapter #2": "172.20.16.1",  # WSL's.
    "Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1",
    "TAP-Windows Adapter V9": "10.8.0.6",
    "Tailscale Tunnel": "100.101.102.103",
    "tailscale0": "100.101.102.103",
    "bridge100": "192.168.64.1",
    "utun4": "192.168.0.2",
    "docker0": "172.17.0.1",
    "Some Adapter Of The Future": "192.168.2.1",
}
REAL = ["Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek PCIe GbE Family Controller", "en0", "br0"]


@pytest.mark.parametrize("virtual", VIRTUAL)
def test_the_wifi_beats_a_virtual_adapter(adapters, virtual):
    for name in REAL:
        for address in ("192.168.178.20", "10.9.0.7", "172.30.1.4"):
            adapters.clear()
            adapters.update({virtual: VIRTUAL[virtual], name: address})
            assert lan_address() == address


def test_a_network_that_hyper_v_has_taken_over_is_still_found(adapters):
    adapters["Hyper-V Virtual Ethernet Adapter"] = "172.20.16.1"
    adapters["Hyper-V Virtual Ethernet Adapter #2"] = "172.30.1.4"
    adapters["Tailscale Tunnel"] = "100.101.102.103"

    assert lan_address() == "172.30.1.4"
