"""The pocket edition's handler for the printed link. The worker imports it on first use."""

import msgspec

from quickpaws.links.home import LinkRequest, pocket_link
from quickpaws.pyodide.routes import Response, json_response


def home_link(body: memoryview) -> Response:
    try:
        request = msgspec.json.decode(body, type=LinkRequest)
    except msgspec.DecodeError as error:
        return json_response(400, {"error": str(error)})
    return json_response(200, pocket_link(request))
