"""Choose a model's transport. Each is imported only when it is needed."""

from importlib.util import find_spec

from negotiation.errors import BadInput
from negotiation.models.interface import Transport
from negotiation.models.keys import require_keys
from negotiation.models.settings import Model


def check_ready(model: Model, agent: str) -> None:
    """Raise BadInput for what would fail every call and can be known without making one."""
    require_keys({agent: model})
    if model.transport == "litellm":
        from negotiation.models.hosted import check_hosted

        check_hosted(model, agent)
    elif model.transport == "a2a" and not find_spec("a2a"):
        raise BadInput(f'{agent} is reached over A2A, which needs its SDK: pip install "a2a-sdk>=1.4.1"')
    elif not model.base_url:
        raise BadInput(f"{agent}: the direct transport needs a base_url.")


def connect(model: Model) -> Transport:
    """Call this inside the event loop that will use the transport."""
    if model.transport == "a2a":
        from negotiation.models.a2a import A2ATransport

        return A2ATransport(model)
    if model.transport == "direct":
        from negotiation.models.direct import DirectTransport

        return DirectTransport(model)
    from negotiation.models.hosted import LiteLLMTransport

    return LiteLLMTransport(model)
