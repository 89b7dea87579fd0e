"""The errors that are the input's fault. The command line exits with status 2 on them, and the server answers 4xx."""


class InputError(ValueError):
    """Input that cannot be used. The message names the place and the cause, and says what to do.

    `code` and `params` let the web app say the same in the reader's language. `status` is the API's for it.
    """

    status = 422

    def __init__(self, message: str, code: str = "bad-input", **params: str | int | float) -> None:
        super().__init__(message)
        self.code = code
        self.params = params


class IllegalActionError(InputError):
    """An action that is well formed, but that the rules do not allow now."""

    def __init__(self, message: str, code: str = "illegal-action", **params: str | int | float) -> None:
        super().__init__(message, code, **params)


class NotFoundError(InputError):
    """What was asked for does not exist, or is none of the asker's business."""

    status = 404


class ForbiddenError(InputError):
    """The asker may not do this."""

    status = 403


class ConflictError(InputError):
    """The request was made for a state of things that does not hold now."""

    status = 409


class LimitError(InputError):
    """The asker has used up their share for now."""

    status = 429
