"""A client for any OpenAI-compatible chat endpoint, such as llama.cpp's or Ollama's."""

import asyncio
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

import httpx

from zugwerk.speech.dialect import Dialect

log = logging.getLogger(__name__)

_LARGEST_ANSWER, _LONGEST_REASON = 256 * 1024, 300
_BAD_REQUEST = (400, 422)
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
# One person's chatter must not queue up so much that everyone's requests run out of time.
_AT_ONCE = 4


class ModelError(Exception):
    """The model gave no usable answer. `code` is `slow`, `unreachable`, `refused` or `nonsense`.

    The `explanation` adds the endpoint's own `reason`. That can name an account, so it is for the operator alone.
    """

    def __init__(self, message: str, code: str, reason: str = "") -> None:
        super().__init__(message)
        self.code = code
        self.explanation = f"{message} It says: {reason}" if reason else message


class LanguageModel:
    """`url` is the endpoint's base, such as `http://localhost:11434/v1`. Its answers are never to be trusted."""

    def __init__(self, url: str, name: str = "default", key: str | None = None) -> None:
        self.name = name
        base = httpx.URL(url)
        path = base.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        self._url = base.copy_with(path=f"{path}/chat/completions")
        self._key, self._dialect = key, Dialect()
        self._places = asyncio.Semaphore(_AT_ONCE)

    async def write(self, instructions: str, data: str, *, seconds: float, tokens: int = 300) -> str:
        """The model's text, within `seconds` in all. Whatever users wrote belongs in `data`. Raises `ModelError`."""
        with _logging_failure():
            return await self._complete(instructions, data, seconds, tokens, {})

    async def fill(
        self, schema: dict[str, Any], instructions: str, data: str, *, seconds: float, tokens: int = 300
    ) -> dict[str, Any]:
        """`write`, for a JSON object. Not every endpoint keeps to `schema`, so the caller checks the values."""
        shape = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
        with _logging_failure():
            text = await self._complete(instructions, data, seconds, tokens, {"response_format": shape})
            try:
                # Some models put a code fence or a remark around it.
                answer: dict[str, Any] = json.loads(text[text.index("{") : text.rindex("}") + 1])
            except (ValueError, RecursionError):
                raise ModelError("The language model did not answer in JSON.", "nonsense") from None
        return answer

    @cached_property
    def _certificates(self) -> Any:
        return httpx.create_ssl_context()

    async def _complete(self, instructions: str, data: str, seconds: float, tokens: int, more: dict[str, Any]) -> str:
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": data}]
        try:
            async with asyncio.timeout(seconds), self._places:
                return await self._ask({"model": self.name, "messages": messages, **more}, tokens)
        except TimeoutError:
            raise ModelError(f"The language model did not answer within {seconds:g} seconds.", "slow") from None
        except httpx.HTTPError as error:
            raise ModelError(f"The language model cannot be reached: {error!r}.", "unreachable") from None

    async def _ask(self, request: dict[str, Any], tokens: int) -> str:
        """Asks again for as long as a failure shows what the endpoint wants instead."""
        dialect = self._dialect
        while True:
            status, body = await self._post(request | dialect.parameters(tokens))
            if status == 200:
                text, thought_too_long = _read(body)
                if not thought_too_long:
                    return text
                amended = replace(dialect, thinks=True)
                failure = ModelError("The language model spent all its tokens on thinking.", "nonsense")
            else:
                reason = self._reason_in(body)
                amended = dialect.after_refusal(reason) if status in _BAD_REQUEST else dialect
                failure = ModelError(f"The language model answered with status {status}.", "refused", reason)
            if amended != dialect:
                dialect = self._dialect = amended
            elif status in _BAD_REQUEST and "response_format" in request:
                request = _with_schema_in_words(request)
            else:
                raise failure

    async def _post(self, request: dict[str, Any]) -> tuple[int, bytes]:
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        async with (
            httpx.AsyncClient(timeout=None, verify=self._certificates, headers=headers) as client,
            client.stream("POST", self._url, json=request) as response,
        ):
            body = b""
            async for chunk in response.aiter_bytes():
                if len(body := body + chunk) > _LARGEST_ANSWER:
                    raise ModelError("The language model's answer does not end.", "nonsense")
            return response.status_code, body

    def _reason_in(self, refusal: bytes) -> str:
        text = refusal.decode(errors="replace")
        with suppress(*_MALFORMED):
            error = json.loads(text)["error"]
            text = str(error["message"] if isinstance(error, dict) else error)
        printable = "".join(letter if letter.isprintable() else " " for letter in text)
        return " ".join((printable.replace(self._key, "…") if self._key else printable).split())[:_LONGEST_REASON]


def _read(completion: bytes) -> tuple[str, bool]:
    """The answer without the model's thoughts, and whether those left it no room."""
    try:
        answer = json.loads(completion)
        choice = answer["choices"][0]
        message = choice["message"]
        content = message.get("content") or ""
        text = content.rpartition("</think>")[2].partition("<think>")[0].strip()
        # OpenAI only counts the thoughts, Ollama and llama.cpp give them a field, and older servers leave them in.
        counted = ((answer.get("usage") or {}).get("completion_tokens_details") or {}).get("reasoning_tokens")
        thought = counted or message.get("reasoning") or message.get("reasoning_content") or "think>" in content
    except _MALFORMED:
        raise ModelError("The language model's answer is no chat completion.", "nonsense") from None
    is_cut = choice.get("finish_reason") == "length"
    if (thought and is_cut) or (not text and (thought or is_cut)):
        return text, True
    if not text:
        raise ModelError("The language model's answer is empty.", "nonsense")
    return text, False


@contextmanager
def _logging_failure() -> Iterator[None]:
    """Callers carry on without the model, so the log is where its operator learns why."""
    try:
        yield
    except ModelError as error:
        log.warning("The language model failed.", extra={"code": error.code, "reason": error.explanation})
        raise


def _with_schema_in_words(request: dict[str, Any]) -> dict[str, Any]:
    """For an endpoint that does not know `response_format`."""
    plain = dict(request)
    schema = json.dumps(plain.pop("response_format")["json_schema"]["schema"])
    system, user = plain["messages"]
    system = system | {"content": f"{system['content']}\nAnswer with one JSON object of this schema: {schema}"}
    return plain | {"messages": [system, user]}
