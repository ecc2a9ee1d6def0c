"""The pocket edition's handler for the projector game. The worker imports it on first use."""

import msgspec

from quickpaws.games.game import RuleError
from quickpaws.games.validation import explain
from quickpaws.projector.model import Progress
from quickpaws.projector.play import scene_after
from quickpaws.pyodide.routes import Response, json_response


def projector_scene(body: memoryview) -> Response:
    try:
        return json_response(200, scene_after(msgspec.json.decode(body, type=Progress)))
    except msgspec.ValidationError as error:
        return json_response(400, {"error": explain(error, Progress)})
    except (RuleError, msgspec.DecodeError) as error:
        return json_response(400, {"error": str(error)})
