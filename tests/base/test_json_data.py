"""`Json` is a type at run time too."""

from typing import get_args, get_type_hints

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

import handandfoot as hf


def test_it_joins_unions_and_resolves_in_hints():
    assert get_args(hf.Json | None) == (hf.Json, type(None))
    assert get_type_hints(hf.to_dict)["return"] == dict[str, hf.Json]


@pytest.mark.filterwarnings("error::UserWarning")
def test_a_fastapi_route_may_return_it():
    app, view = FastAPI(), hf.view_for(hf.new_game(seed=7), 0)

    @app.get("/view")
    def route() -> dict[str, hf.Json]:
        return hf.to_dict(view)

    client = TestClient(app)
    assert client.get("/view").text == hf.to_json(view)
    assert "Json" in client.get("/openapi.json").json()["components"]["schemas"]
