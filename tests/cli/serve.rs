use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use crate::{command, run};

/// Asks the server that has printed `greeting`, and waits for its answer.
pub fn get(greeting: &str, path: &str) {
    let mut client = TcpStream::connect(greeting.trim().rsplit('/').next().unwrap()).unwrap();
    write!(client, "GET {path} HTTP/1.1\r\nConnection: close\r\n\r\n").unwrap();
    client.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn the_log_names_a_routes_pattern_and_no_id_or_code() {
    let mut server =
        command("serve --addr 127.0.0.1:0 --database sqlite::memory:").spawn().unwrap();
    let mut greeting = String::new();
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
    let asked = [
        ("/p/5ec2e7", "/p/{id}"),
        ("/pack/5ec2e7/map", "/pack/{id}/map"),
        ("/play/5ec2e7?do=steps", "/play/{code}"),
        ("/preview/5ec2e7.png", "/preview/{file}"),
        ("/pictures/pack/5ec2e7/1.svg", "/pictures/pack/{id}/{file}"),
        ("/api/v1/puzzle?id=5ec2e7", "/api/v1/puzzle"),
        ("/api/v1/5ec2e7", "/api/v1/{*unknown}"),
        ("/p/5ec2e7/mistyped", "/{*unknown}"),
    ];
    for (path, _) in asked {
        get(&greeting, path);
    }
    server.kill().unwrap();
    let log = String::from_utf8(server.wait_with_output().unwrap().stderr).unwrap();
    assert!(!log.contains("5ec2e7"), "{log}");
    let listed = run("routes", "").out + "/{*unknown}";
    for (_, pattern) in asked {
        assert!(log.contains(&format!("GET {pattern} 4")), "{pattern}: {log}");
        assert!(listed.lines().any(|line| line == pattern), "{pattern}");
    }
}
