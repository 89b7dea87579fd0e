"""A client for any OpenAI-compatible chat endpoint, such as llama.cpp's or Ollama's."""

import asyncio
import json
from functools import cached_property
from typing import Any

import httpx

_LARGEST_ANSWER = 256 * 1024
# One person's chatter must not queue up so much that everyone's requests run out of time.
_AT_ONCE = 4


class ModelError(Exception):
    """The model gave no usable answer. `code` is `slow`, `unreachable`, `refused` or `nonsense`."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code


class LanguageModel:
    """`url` is the endpoint's base, such as `http://localhost:11434/v1`. Its answers are never to be trusted."""

    def __init__(self, url: str, name: str = "default", key: str | None = None) -> None:
        self.name = name
        base = httpx.URL(url)
        path = base.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        self._url = base.copy_with(path=f"{path}/chat/completions")
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._places = asyncio.Semaphore(_AT_ONCE)

    async def write(self, instructions: str, data: str, *, seconds: float, tokens: int = 300) -> str:
        """The model's text, within `seconds` in all. Whatever users wrote belongs in `data`. Raises `ModelError`."""
        return await self._complete(instructions, data, seconds, {"max_tokens": tokens})

    async def fill(
        self, schema: dict[str, Any], instructions: str, data: str, *, seconds: float, tokens: int = 300
    ) -> dict[str, Any]:
        """`write`, for a JSON object. Not every endpoint keeps to `schema`, so the caller checks the values."""
        shape = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
        text = await self._complete(instructions, data, seconds, {"max_tokens": tokens, "response_format": shape})
        try:
            # Some models put a code fence or a remark around it.
            answer: dict[str, Any] = json.loads(text[text.index("{") : text.rindex("}") + 1])
        except (ValueError, RecursionError):
            raise ModelError("The language model did not answer in JSON.", "nonsense") from None
        return answer

    @cached_property
    def _certificates(self) -> Any:
        return httpx.create_ssl_context()

    async def _complete(self, instructions: str, data: str, seconds: float, more: dict[str, Any]) -> str:
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": data}]
        try:
            async with asyncio.timeout(seconds), self._places:
                body = await self._post({"model": self.name, "messages": messages, "temperature": 0.2, **more})
        except TimeoutError:
            raise ModelError(f"The language model did not answer within {seconds:g} seconds.", "slow") from None
        except httpx.HTTPError as error:
            raise ModelError(f"The language model cannot be reached: {error!r}.", "unreachable") from None
        try:
            # A reasoning model may think aloud first.
            text: str = json.loads(body)["choices"][0]["message"]["content"].rpartition("</think>")[2].strip()
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise ModelError("The language model's answer is no chat completion.", "nonsense") from None
        if not text:
            raise ModelError("The language model's answer is empty.", "nonsense")
        return text

    async def _post(self, request: dict[str, Any]) -> bytes:
        async with (
            httpx.AsyncClient(timeout=None, verify=self._certificates, headers=self._headers) as client,
            client.stream("POST", self._url, json=request) as response,
        ):
            if response.status_code in (400, 422) and "response_format" in request:
                return await self._post(_with_schema_in_words(request))
            if response.status_code != 200:
                raise ModelError(f"The language model answered with status {response.status_code}.", "refused")
            body = b""
            async for chunk in response.aiter_bytes():
                if len(body := body + chunk) > _LARGEST_ANSWER:
                    raise ModelError("The language model's answer does not end.", "nonsense")
            return body


def _with_schema_in_words(request: dict[str, Any]) -> dict[str, Any]:
    """For an endpoint that does not know `response_format`."""
    plain = dict(request)
    schema = json.dumps(plain.pop("response_format")["json_schema"]["schema"])
    system, user = plain["messages"]
    system = system | {"content": f"{system['content']}\nAnswer with one JSON object of this schema: {schema}"}
    return plain | {"messages": [system, user]}
