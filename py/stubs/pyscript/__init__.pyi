from typing import Any

window: Any
document: Any
