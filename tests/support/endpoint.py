"""A stand-in for a language model's server that misbehaves on request, which a real one cannot be made to do."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

from tests.support.stand_in import StandIn


def completion(content):
    text = content if isinstance(content, str) else json.dumps(content)
    return 200, json.dumps({"choices": [{"message": {"role": "assistant", "content": text}}]}).encode()


def refusal(message, param=None, code=None, status=400):
    error = {"message": message, "type": "invalid_request_error", "param": param, "code": code}
    return status, json.dumps({"error": error}).encode()


def _after_thinking(content, limit, thoughts, message, **more):
    """Thoughts use up the limit first, and the answer gets what is left, at four letters a token."""
    text = json.dumps(content)
    said = text[: max(4 * (limit - thoughts), 0)]
    choice = {"message": {"content": said, **message}, "finish_reason": "stop" if said == text else "length"}
    return 200, json.dumps({"choices": [choice], **more}).encode()


def openai_reasoning(content, efforts=("low", "medium", "high")):
    """Answers as OpenAI's reasoning models do, with the refusals that its users quote: one at a time."""

    def answer(request):
        effort = request.get("reasoning_effort", "medium")
        if "max_tokens" in request:
            message = "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
            return refusal(f"Unsupported parameter: {message}", "max_tokens", "unsupported_parameter")
        if request.get("temperature", 1) != 1:
            message = "'temperature' does not support 0.2 with this model. Only the default (1) value is supported."
            return refusal(f"Unsupported value: {message}", "temperature", "unsupported_value")
        if "reasoning_effort" in request and effort not in efforts:
            message = f"'reasoning_effort' does not support '{effort}' with this model."
            return refusal(f"Unsupported value: {message}", "reasoning_effort", "unsupported_value")
        limit, thoughts = request["max_completion_tokens"], 0 if effort == "none" else 600
        if limit <= thoughts:
            return refusal("Could not finish the message because max_tokens or model output limit was reached.")
        usage = {"completion_tokens_details": {"reasoning_tokens": thoughts}}
        return _after_thinking(content, limit, thoughts, {}, usage=usage)

    return answer


def ollama_thinking(content, thoughts=600, can_stop=True):
    """Answers as Ollama does for a thinking model (its issues 14820 and 15288). gpt-oss cannot stop thinking."""

    def answer(request):
        thinks = not can_stop or request.get("reasoning_effort") != "none"
        reasoning = {"reasoning": "Okay, the user wants"} if thinks else {}
        return _after_thinking(content, request["max_tokens"], thoughts * thinks, reasoning)

    return answer


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        endpoint = self.server.stand_in
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        endpoint.requests.append({"path": self.path, "key": self.headers["Authorization"], **request})
        answer = endpoint.answers.pop(0) if endpoint.answers else endpoint.model(request)
        if answer is None:
            endpoint.closing.wait()
            return
        with suppress(ConnectionError):
            self.send_response(answer[0])
            self.end_headers()
            self.wfile.write(answer[1])

    def log_message(self, *_):
        pass


class Endpoint(StandIn):
    """It gives its `answers` in turn, each a status and a body or None for silence, and then those of `model`.

    It keeps the `requests`.
    """

    def __init__(self, model=lambda request: (500, b"")):
        super().__init__(_Handler, "/v1")
        self.model, self.answers, self.requests, self.closing = model, [], [], threading.Event()

    def __exit__(self, *error):
        self.closing.set()
        super().__exit__(*error)
