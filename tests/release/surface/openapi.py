"""The routes as the OpenAPI file describes them, without the names of its schemas."""

from tests.release.surface.outline import REQUIRED, TAKES


def outline(description):
    schemas = _Schemas(description.get("components", {}).get("schemas", {}))
    return dict(
        line
        for address, methods in description["paths"].items()
        for method, route in methods.items()
        for line in _route((f"{address} {method.upper()}",), route, schemas)
    )


def _route(path, route, schemas):
    yield path, set()
    for parameter in route.get("parameters", ()):
        traits = schemas.choices([parameter["schema"]]) | ({REQUIRED} if parameter.get("required") else set())
        yield (*path, f"{parameter['in']} {parameter['name']}"), traits
    if body := route.get("requestBody"):
        yield (*path, "request"), {*body["content"], *([REQUIRED] if body.get("required") else [])}
        yield from schemas.keys((*path, "request"), _json(body), is_request=True)
    for status, answer in route["responses"].items():
        yield (*path, status), set(answer.get("content", ()))
        yield from schemas.keys((*path, status), _json(answer), is_request=False)


def _json(body):
    return [body.get("content", {}).get("application/json", {}).get("schema", {})]


class _Schemas:
    """Reads schemas that may refer to these named ones. A list of schemas stands for any one of them."""

    def __init__(self, named):
        self._named = named

    def keys(self, path, schemas, is_request, above=()):
        """The nested keys. `[]` stands for a list's items, and `*` for the values of keys that are data."""
        forms = [form for form in self._forms(schemas) if not any(form is seen for seen in above)]
        objects = [form for form in forms if form.get("type") == "object"]
        children = {}
        for form in forms:
            for name, child in _children(form):
                children.setdefault(name, []).append(child)
        for name, child in children.items():
            traits = self.choices(child) if is_request else set()
            if is_request and objects and all(name in form.get("required", ()) for form in objects):
                traits.add(REQUIRED)
            below = list(self.keys((*path, name), child, is_request, (*above, *forms)))
            if below or traits or name not in ("[]", "*"):
                yield (*path, name), traits
                yield from below

    def choices(self, schemas):
        """The values that are allowed, if they are listed."""
        forms = [form for form in self._forms(schemas) if form.get("type") != "null"]
        lists = [[form["const"]] if "const" in form else form.get("enum") for form in forms]
        return {f"{TAKES}{value}" for values in lists for value in values} if all(lists) else set()

    def _forms(self, schemas):
        for schema in schemas:
            if "$ref" in schema:
                yield from self._forms([self._named[schema["$ref"].rpartition("/")[2]]])
            elif alternatives := schema.get("anyOf") or schema.get("oneOf"):
                yield from self._forms(alternatives)
            else:
                yield schema


def _children(form):
    yield from form.get("properties", {}).items()
    for name, child in (("[]", form.get("items")), ("*", form.get("additionalProperties"))):
        if isinstance(child, dict):
            yield name, child
    yield from (("[]", child) for child in form.get("prefixItems", ()))
