"""`serve`."""

from negotiation.cli.options import Folder, Host, Port, PublicUrl


def serve(folder: Folder, host: Host = None, port: Port = None, public_url: PublicUrl = None) -> None:
    """Watch a run in the browser, while it goes or afterwards. This only reads its folder."""
    from negotiation.api import serving

    serving.serve(folder, host, port, public_url)
