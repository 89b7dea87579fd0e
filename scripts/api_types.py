"""Writes the client's TypeScript types from the server's OpenAPI description."""

import json

from web_build import WEB, npm

from zugwerk.server.app import create_api

if __name__ == "__main__":
    (WEB / "openapi.json").write_text(json.dumps(create_api().openapi()))
    npm("exec", "--", "openapi-typescript", "openapi.json", "--output", "src/lib/api/api-schema.d.ts")
