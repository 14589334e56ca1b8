"""Re-run an agent's own loop against a recording, with no model call and no side effect."""

from threadlog.replay.divergence import Divergence
from threadlog.replay.session import Replay

__all__ = ["Divergence", "Replay"]
