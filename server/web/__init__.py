"""The server's web application, with one module of routes for each role or resource.

A route's docstring is its description in the OpenAPI document and on the API page. The name of a
path, query or embedded body parameter is part of the HTTP API.
"""
