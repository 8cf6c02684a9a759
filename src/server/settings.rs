use axum::http::uri::Authority;
use ipnet::IpNet;

pub const MEGABYTE: u64 = 1 << 20;
/// Ten of the largest packs, or a hundred thousand puzzles.
const MEGABYTES_AN_HOUR: u32 = 20;

#[derive(Debug, Clone, clap::Args)]
pub struct Database {
    /// Where short links and records are kept: sqlite://FILE, which is made if it is missing, or postgres://…
    #[arg(long = "database", value_name = "URL", env = "DATABASE_URL", hide_env_values = true)]
    #[arg(default_value = "sqlite://unshuffle.db")]
    pub url: String,
}

/// Its URL without what may hold a password.
impl std::fmt::Display for Database {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (scheme, rest) = match self.url.split_once("://") {
            _ if self.url.starts_with("sqlite:") => return f.write_str(&self.url),
            Some((scheme, rest)) if !rest.contains("password=") => (scheme, rest),
            _ => return f.write_str("the database"),
        };
        let place = rest.rsplit_once('@').map_or(rest, |(_, place)| place);
        write!(f, "{scheme}://{}", place.split_once('?').map_or(place, |(place, _)| place))
    }
}

#[derive(Debug, Clone, clap::Parser)]
pub struct Settings {
    /// Where to listen; port 0 takes any free one
    #[arg(
        long,
        value_name = "HOST:PORT",
        env = "UNSHUFFLE_ADDR",
        default_value = "127.0.0.1:3000"
    )]
    pub addr: String,
    #[command(flatten)]
    pub database: Database,
    /// The site's address in links and previews, if it is not the one that requests name
    #[arg(long, value_name = "URL", env = "UNSHUFFLE_PUBLIC_URL", value_parser = public_url)]
    pub public_url: Option<String>,
    /// Addresses or networks of proxies whose X-Forwarded-For is believed
    #[arg(long, value_name = "IP|CIDR", env = "UNSHUFFLE_TRUSTED_PROXY", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,
    /// Shares a minute from one client; 0 for no limit
    #[arg(long, value_name = "N", env = "UNSHUFFLE_WRITE_LIMIT", default_value_t = 300)]
    pub write_limit: u32,
    /// Megabytes of new links an hour from one client; 0 for no limit [default: 20, or none with
    /// --write-limit 0]
    #[arg(long, value_name = "MEGABYTES", env = "UNSHUFFLE_CLIENT_STORE_LIMIT")]
    pub client_store_limit: Option<u32>,
    /// Megabytes of links, past which no new one is stored; 0 for no limit
    #[arg(long, value_name = "MEGABYTES", env = "UNSHUFFLE_STORE_LIMIT", default_value_t = 2048)]
    pub store_limit: u32,
    /// Megabytes of players' records, past which no copy grows; 0 for no limit
    #[arg(long, value_name = "MEGABYTES", env = "UNSHUFFLE_RECORD_LIMIT", default_value_t = 2048)]
    pub record_limit: u32,
    /// Keep no copies of players' records, and set no cookie
    #[arg(long, env = "UNSHUFFLE_NO_RECORDS", value_parser = clap::builder::FalseyValueParser::new())]
    pub no_records: bool,
    /// Generated and solved boards, previews and pack checks a minute for one client; 0 for no limit
    #[arg(long, value_name = "N", env = "UNSHUFFLE_HEAVY_LIMIT", default_value_t = 600)]
    pub heavy_limit: u32,
    /// Seconds that one such piece of work may take; 0 for no limit
    #[arg(long, value_name = "N", env = "UNSHUFFLE_WORK_SECONDS", default_value_t = 10)]
    pub work_seconds: u32,
    /// Threads for such work, beside one for quick jobs [default: all cores but one]
    #[arg(long, value_name = "N", env = "UNSHUFFLE_WORKERS", value_parser = clap::value_parser!(u16).range(1..))]
    pub workers: Option<u16>,
    /// How many such requests may wait for a thread
    #[arg(long, value_name = "N", env = "UNSHUFFLE_QUEUE", default_value_t = 64)]
    pub queue: u16,
    /// Serve Prometheus metrics at /metrics
    #[arg(long, env = "UNSHUFFLE_METRICS", value_parser = clap::builder::FalseyValueParser::new())]
    pub metrics: bool,
}

impl Settings {
    pub fn megabytes_an_hour(&self) -> u32 {
        self.client_store_limit.unwrap_or(if self.write_limit == 0 { 0 } else { MEGABYTES_AN_HOUR })
    }
}

fn public_url(text: &str) -> Result<String, &'static str> {
    let text = text.trim_end_matches('/');
    let host = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
    let is_plain = |it: &Authority| {
        it.as_str() == it.host()
            || it.port().is_some_and(|port| it.as_str() == format!("{}:{port}", it.host()))
    };
    let host = host.and_then(|host| host.parse().ok()).filter(is_plain);
    host.map(|_| text.into())
        .ok_or("it must be a scheme and a host with no path, such as https://puzzles.example.org")
}

fn network(text: &str) -> Result<IpNet, ipnet::AddrParseError> {
    text.trim().parse::<std::net::IpAddr>().map(IpNet::from).or_else(|_| text.trim().parse())
}
