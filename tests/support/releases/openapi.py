"""An OpenAPI document as lines, each of which states one thing that a client can rely on."""


def describe_routes(document):
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            for line in describe_operation(operation, document["components"]["schemas"]):
                yield f"{method.upper()} {path}: {line}"


def describe_operation(operation, schemas):
    """What a request requires is one line, as adding to it breaks clients."""
    parameters = operation.get("parameters", [])
    yield f"role {operation['tags'][0]}"
    yield f"requires {sorted(item['name'] for item in parameters if item['required'])}"
    for item in parameters:
        yield from describe_schema(f"{item['in']} {item['name']}", item["schema"], schemas)
    for media_type, body in operation.get("requestBody", {}).get("content", {}).items():
        yield f"takes {media_type}"
        yield from describe_schema("request", body["schema"], schemas)
    for status, response in operation["responses"].items():
        if status.startswith("2"):
            yield f"returns {status}"
            for body in response.get("content", {}).values():
                yield from describe_schema("response", body["schema"], schemas)


def describe_schema(name, schema, schemas):
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    if "type" in schema:
        yield f"{name} can be {schema['type']}"
    for value in schema.get("enum", [schema["const"]] if "const" in schema else []):
        yield f"{name} can be {value!r}"
    if "properties" in schema and name.startswith("request"):
        yield f"{name} requires {sorted(schema.get('required', []))}"
    children = [
        *((name, child) for child in schema.get("anyOf", [])),
        *((f"{name}.{key}", child) for key, child in schema.get("properties", {}).items()),
        (f"{name}.*", schema.get("additionalProperties")),
        (f"{name}[]", schema.get("items")),
    ]
    for child_name, child in children:
        if isinstance(child, dict):
            yield from describe_schema(child_name, child, schemas)
