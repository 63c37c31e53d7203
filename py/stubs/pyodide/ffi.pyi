class JsException(Exception): ...  # noqa: N818
