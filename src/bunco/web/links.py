"""Addresses that a guest's phone can open, and their QR codes."""

from ipaddress import IPv4Address

from starlette.requests import HTTPConnection

from bunco.web.callers import addressed_to_localhost
from bunco.web.site import site_of

_NOT_THE_WIFI = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "hyper-v",
    "tun",
    "vpn",
    "tailscale",
)


def home_addresses() -> list[str]:
    """This machine's addresses, the likeliest to be the home Wi-Fi first. Nothing is sent to find out."""
    import ifaddr

    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _NOT_THE_WIFI)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                rank = (virtual, not address.is_private, not str(address).startswith("192.168."))
                ranked.append((rank, str(address)))
    return [address for _, address in sorted(ranked)]


def guest_origins(request: HTTPConnection) -> list[str]:
    """Where guests can reach the server, best first. The laptop's own “localhost” is no use to a phone."""
    url = request.url
    if public := site_of(request).public_origin:
        return [public]
    if (
        site_of(request).on_home_network
        and addressed_to_localhost(request)
        and (addresses := home_addresses())
    ):
        return [f"http://{address}{f':{url.port}' if url.port else ''}" for address in addresses]
    return [f"{url.scheme}://{url.netloc}"]


def link_with_key(origin: str, path: str, key: str) -> str:
    # A fragment is never sent to a server, so the key stays out of every log.
    return f"{origin}{path}#key={key}"


def qr_image(link: str) -> str:
    import segno

    return segno.make_qr(link, error="m").svg_data_uri(border=3, light="#fff", dark="#2b0f27", omitsize=True)
