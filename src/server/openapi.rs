//! `/openapi.json`. Every schema in it is derived from the type that the route reads or writes.

use std::sync::LazyLock;

use axum::http::header;
use axum::response::IntoResponse;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};
use unshuffle_calls::{SolveRequest, Solved};
use unshuffle_engine::{GameKind, Pack, Puzzle, Verdict};

use super::solve::MAX_BUDGET;
use crate::api::{GenerateCall, PuzzleCall, ShareCall, SharePackCall, ShortLink, VerifyCall};
use crate::model::error::ApiError;

/// A status other than 200, and what it means.
type Failure = (u16, &'static str);

const UNREADABLE: Failure = (400, "The request cannot be used.");
const UNKNOWN: Failure = (404, "Nothing is stored under this id.");
const TOO_SLOW: Failure = (408, "The body did not arrive in time.");
const TOO_LARGE: Failure = (413, "The body is too large.");
const TOO_HARD: Failure = (422, "The work takes longer than the server allows.");
const DISPROVED: Failure = (422, "A solution does not win, or the check takes too long.");
const TOO_OFTEN: Failure =
    (429, "This client is over its rate limit, or has too much work waiting.");
const BROKEN: Failure = (500, "The server failed.");
const UNAVAILABLE: Failure = (503, "The server is busy, or its database is not available.");
const STORE_FULL: Failure = (507, "The store has reached its limit. Stored links still open.");

/// The games of each set of rules, in the order of the variants of `Board` and `Move`.
const RULES: [(&str, &[GameKind]); 5] = [
    ("Tiles", &[GameKind::Tiles]),
    ("Blocks", &[GameKind::Gridlock, GameKind::Klotski]),
    ("Clear", &[GameKind::Clear, GameKind::Clear3d, GameKind::ClearSnakes]),
    ("Mahjong", &[GameKind::Mahjong]),
    ("Connect", &[GameKind::Connect]),
];

/// The schema of a server function's arguments. It fails to compile unless it names them all.
macro_rules! arguments {
    ($generator:expr, $call:ident { $($field:ident),+ }) => {{
        let _ = |$call { $($field: _),+ }| ();
        json_schema!({
            "type": "object",
            "required": [$(stringify!($field)),+],
            "properties": {
                $(stringify!($field): schema_of($generator, |call: $call| call.$field)),+
            },
        })
    }};
}

fn schema_of<Call, Field: JsonSchema>(
    generator: &mut SchemaGenerator,
    _field: fn(Call) -> Field,
) -> Schema {
    generator.subschema_for::<Field>()
}

enum Takes {
    /// The JSON of a POST.
    Body(Schema),
    /// The one parameter of a GET.
    Query(&'static str, Schema),
}

struct Operation {
    name: &'static str,
    summary: String,
    takes: Takes,
    gives: Schema,
    /// Beside those that any GET or POST may meet.
    failures: &'static [Failure],
}

pub async fn serve() -> impl IntoResponse {
    static TEXT: LazyLock<String> = LazyLock::new(|| document().to_string());
    ([(header::CONTENT_TYPE, "application/json")], TEXT.as_str())
}

fn document() -> Value {
    let settings = SchemaSettings::draft2020_12();
    // A request may leave out what an answer always has, so the two share no named schema.
    let requests = settings.clone().for_deserialize().with(|it| it.inline_subschemas = true);
    let answers =
        settings.for_serialize().with(|it| it.definitions_path = "/components/schemas".into());
    let mut answers = answers.into_generator();
    let error = answers.subschema_for::<ApiError>();
    let paths: Map<_, _> = operations(&mut requests.into_generator(), &mut answers)
        .iter()
        .map(|operation| (format!("/api/v1/{}", operation.name), operation.path_item(&error)))
        .collect();
    let mut schemas = answers.take_definitions(true);
    tell_the_games_apart(&mut schemas);
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Unshuffle",
            "description": env!("CARGO_PKG_DESCRIPTION"),
            "version": env!("CARGO_PKG_VERSION"),
        },
        "paths": paths,
        "components": {"schemas": schemas},
    })
}

/// Generators of clients cannot choose among boards or moves by their shape. So each answer that holds them
/// becomes one of five, a schema for each set of rules, and its `game` says which.
fn tell_the_games_apart(schemas: &mut Map<String, Value>) {
    let reference = |name: &str| format!("#/components/schemas/{name}");
    let [boards, moves, _] =
        ["Board", "Move", "Stage"].map(|name| schemas.remove(name).expect("answers hold it"));
    for answer in ["Puzzle", "Solved"] {
        let mut mapping = Map::new();
        let mut choices = Vec::new();
        for (index, (rules, games)) in RULES.into_iter().enumerate() {
            let name = format!("{rules}{answer}");
            let mut schema = schemas[answer].clone();
            let fields = &mut schema["properties"];
            fields["game"] = json!({"type": "string", "enum": games});
            fields["board"] = json!({"$ref": boards["anyOf"][index]["$ref"]});
            fields["solution"]["items"] = moves["anyOf"][index].clone();
            let stage = format!("{rules}Stage");
            if !schemas.contains_key(&stage) {
                fields.as_object_mut().expect("an answer has fields").remove("stages");
            } else if let Some(stages) = fields.get_mut("stages") {
                stages["items"] = json!({"$ref": reference(&stage)});
            }
            mapping.extend(games.iter().map(|game| (game.to_string(), reference(&name).into())));
            choices.push(json!({"$ref": reference(&name)}));
            schemas.insert(name, schema);
        }
        let discriminator = json!({"propertyName": "game", "mapping": mapping});
        schemas[answer] = json!({"oneOf": choices, "discriminator": discriminator});
    }
}

fn operations(requests: &mut SchemaGenerator, answers: &mut SchemaGenerator) -> [Operation; 8] {
    let id = schema_of(requests, |PuzzleCall { id }| id);
    [
        Operation {
            name: "generate",
            summary: "Makes the puzzle of a recipe; without a seed, one is drawn".into(),
            takes: Takes::Body(arguments!(requests, GenerateCall { recipe })),
            gives: answers.subschema_for::<Puzzle>(),
            failures: &[TOO_HARD, UNAVAILABLE],
        },
        Operation {
            name: "solve",
            summary: format!("Searches a board for a solution; a budget is at most {MAX_BUDGET}"),
            takes: Takes::Body(requests.subschema_for::<SolveRequest>()),
            gives: answers.subschema_for::<Solved>(),
            failures: &[TOO_HARD, UNAVAILABLE],
        },
        Operation {
            name: "verify",
            summary: "Replays the solution in a code".into(),
            takes: Takes::Body(arguments!(requests, VerifyCall { code })),
            gives: answers.subschema_for::<Verdict>(),
            failures: &[],
        },
        Operation {
            name: "share",
            summary: "Verifies a code and stores it under a short link".into(),
            takes: Takes::Body(arguments!(requests, ShareCall { code })),
            gives: answers.subschema_for::<ShortLink>(),
            failures: &[DISPROVED, UNAVAILABLE, STORE_FULL],
        },
        Operation {
            name: "share-pack",
            summary: "Verifies codes and stores them as a pack under a short link".into(),
            takes: Takes::Body(arguments!(requests, SharePackCall { name, codes })),
            gives: answers.subschema_for::<ShortLink>(),
            failures: &[DISPROVED, UNAVAILABLE, STORE_FULL],
        },
        Operation {
            name: "puzzle",
            summary: "Gives the puzzle of a short link".into(),
            takes: Takes::Query("id", id.clone()),
            gives: answers.subschema_for::<Puzzle>(),
            failures: &[UNKNOWN, UNAVAILABLE],
        },
        Operation {
            name: "pack",
            summary: "Gives the pack of a short link".into(),
            takes: Takes::Query("id", id),
            gives: answers.subschema_for::<Pack>(),
            failures: &[UNKNOWN, UNAVAILABLE],
        },
        Operation {
            name: "levels",
            summary: "Gives the site's levels of a game".into(),
            takes: Takes::Query("game", requests.subschema_for::<GameKind>()),
            gives: answers.subschema_for::<Pack>(),
            failures: &[],
        },
    ]
}

impl Operation {
    fn path_item(&self, error: &Schema) -> Value {
        let mut operation = json!({"operationId": self.name, "summary": self.summary});
        let mut failures = [&[UNREADABLE, TOO_OFTEN, BROKEN], self.failures].concat();
        let method = match &self.takes {
            Takes::Body(schema) => {
                // Generators give one name to two bodies that are alike in every way.
                let schema = &mut schema.clone();
                schema.insert("description".into(), self.summary.clone().into());
                operation["requestBody"] = json!({"required": true, "content": content(schema)});
                failures.extend([TOO_SLOW, TOO_LARGE]);
                "post"
            }
            Takes::Query(name, schema) => {
                operation["parameters"] =
                    json!([{"name": name, "in": "query", "required": true, "schema": schema}]);
                "get"
            }
        };
        let responses = &mut operation["responses"];
        responses["200"] = json!({"description": "The answer.", "content": content(&self.gives)});
        for failure @ (status, description) in failures {
            let mut response = json!({"description": description, "content": content(error)});
            if [TOO_OFTEN, UNAVAILABLE].contains(&failure) {
                response["headers"]["Retry-After"] =
                    json!({"description": "Seconds to wait.", "schema": {"type": "integer"}});
            }
            responses[status.to_string()] = response;
        }
        json!({method: operation})
    }
}

fn content(schema: &Schema) -> Value {
    json!({"application/json": {"schema": schema}})
}
