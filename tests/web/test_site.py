import pytest
from ifaddr import IP, Adapter

from crownanchor import InputError
from crownanchor.web.site import Site, lan_addresses, read_public_url


def adapters(**addresses):
    return [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]


def test_the_wifi_comes_first_and_the_others_can_be_picked():
    found = adapters(
        lo="127.0.0.1", docker0="172.17.0.1", vboxnet0="192.168.56.1", wlan0="192.168.178.23"
    )
    assert lan_addresses(found) == ["192.168.178.23", "172.17.0.1", "192.168.56.1"]


def test_windows_names_and_unconfigured_adapters_are_ranked_too():
    found = adapters(
        **{
            "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
            "Intel(R) Wi-Fi 6": "169.254.3.4",
            "Realtek PCIe GbE": "10.0.0.7",
            "six": ("fe80::1", 0, 2),
        }
    )
    assert lan_addresses(found) == ["10.0.0.7", "169.254.3.4", "192.168.56.1"]


def test_a_loopback_server_offers_phones_nothing():
    assert Site().phone_addresses() == Site("localhost").phone_addresses() == []


@pytest.mark.parametrize(
    "typed", ["dice.test", "ftp://dice.test", "https://a.test/dice", "http://a:b"]
)
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(InputError, match="no path"):
        read_public_url(typed)
