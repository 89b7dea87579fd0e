import asyncio

import pytest

from tests.support.endpoint import Endpoint, completion, ollama_thinking, openai_reasoning, refusal
from zugwerk.speech.language_model import LanguageModel, ModelError

SCHEMA = {"type": "object"}


def fill(url, seconds=60, **more):
    return asyncio.run(LanguageModel(url, **more).fill(SCHEMA, "Do this.", "With this.", seconds=seconds))


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_the_address_may_be_given_as_any_manual_writes_it(ending):
    with Endpoint() as server:
        server.answers.append(completion({"fine": True}))
        assert fill(server.url.removesuffix("/v1") + ending, name="small", key="secret") == {"fine": True}
    (request,) = server.requests
    assert (request["path"], request["key"], request["model"]) == ("/v1/chat/completions", "Bearer secret", "small")
    assert [message["role"] for message in request["messages"]] == ["system", "user"]


def test_thinking_aloud_and_a_code_fence_are_read_past():
    with Endpoint() as server:
        server.answers.append(completion('<think>{"no": 1}</think>Here:\n```json\n{"yes": 1}\n```'))
        assert fill(server.url) == {"yes": 1}


def test_an_endpoint_that_refuses_schemas_is_asked_again_without():
    with Endpoint() as server:
        server.answers += [(400, b"response_format is not supported"), completion({"fine": True})]
        assert fill(server.url) == {"fine": True}
    assert ["response_format" in request for request in server.requests] == [True, False]


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ((503, b"Loading model"), "refused"),
        ((401, b'{"error": "bad key"}'), "refused"),
        ((200, b"<html>Sign in</html>"), "nonsense"),
        ((200, b'{"choices": []}'), "nonsense"),
        ((200, b'{"choices": [{"message": {"content": null}}]}'), "nonsense"),
        ((200, b"[" * 100_000), "nonsense"),
        ((200, b" " * 1_000_000), "nonsense"),
        (completion(" "), "nonsense"),
        (completion("I would rather not."), "nonsense"),
        (completion('{"cut": "off'), "nonsense"),
    ],
    ids=range(10),
)
def test_an_unusable_answer_is_an_error_that_says_what_kind(answer, code):
    with Endpoint() as server:
        server.answers.append(answer)
        with pytest.raises(ModelError) as caught:
            fill(server.url)
    assert caught.value.code == code


def test_a_silent_model_is_given_up_on():
    with Endpoint() as server:
        server.answers.append(None)
        with pytest.raises(ModelError, match=r"within 0\.2 seconds"):
            fill(server.url, seconds=0.2)


@pytest.mark.parametrize(
    ("behaviour", "effort"),
    [
        (openai_reasoning({"fine": True}), "low"),
        (openai_reasoning({"fine": True}, efforts=("none", "low")), "none"),
        (openai_reasoning({"fine": True}, efforts=()), None),
        (ollama_thinking({"fine": True}), "none"),
        (ollama_thinking({"fine": True}, thoughts=38), "none"),
        (ollama_thinking({"fine": True}, can_stop=False), "none"),
    ],
    ids=range(6),
)
def test_a_thinking_model_answers_and_what_it_wants_is_learned_once(behaviour, effort):
    async def twice(server):
        model = LanguageModel(server.url)
        assert await model.fill(SCHEMA, "Do this.", "With this.", seconds=60, tokens=40) == {"fine": True}
        server.requests.clear()
        assert await model.fill(SCHEMA, "Do this.", "With this.", seconds=60, tokens=40) == {"fine": True}

    with Endpoint(behaviour) as server:
        asyncio.run(twice(server))
    (request,) = server.requests
    assert (request.get("reasoning_effort"), "response_format" in request) == (effort, True)


def test_thoughts_that_never_end_are_no_answer():
    with Endpoint(lambda request: completion('<think>Perhaps {"no": 1}')) as server:
        with pytest.raises(ModelError, match="spent all its tokens on thinking"):
            fill(server.url)
        assert len(server.requests) == 2


def test_the_endpoints_reason_is_logged_without_the_key_and_not_told_to_players(caplog):
    with Endpoint() as server:
        server.answers.append(refusal("Incorrect API key provided: secret.", status=401))
        with pytest.raises(ModelError) as caught:
            fill(server.url, key="secret")
    assert str(caught.value) == "The language model answered with status 401."
    assert caplog.records[-1].reason == f"{caught.value} It says: Incorrect API key provided: …."
