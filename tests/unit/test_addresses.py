import pytest

from custom_components.werewolf.config.addresses import read


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("192.168.1.20:8123", "http://192.168.1.20:8123"),
        ("homeassistant.local:8123/", "http://homeassistant.local:8123"),
        ("HTTPS://Home.Example.org", "https://home.example.org"),
        ("\u00a0 http://192.168.1.20:8123 \n", "http://192.168.1.20:8123"),
        ("https://home.example.org/lovelace/0?edit=1#top", "https://home.example.org"),
        ("[fd00::5]:8123", "http://[fd00::5]:8123"),
    ],
)
def test_an_address_is_read_as_it_was_meant(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize(
    "typed",
    ["", "my house", "http://", "ftp://home", "home:port", "kim@home.org", "javascript:alert(1)"],
)
def test_what_is_no_address(typed):
    assert read(typed) is None
