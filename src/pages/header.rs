use leptos::prelude::*;

const PLACES: [(&str, &str); 4] =
    [("/games", "Games"), ("/daily", "Daily"), ("/stats", "Record"), ("/studio", "Studio")];

#[component]
pub fn Header(
    /// The path of the place that the page belongs to, if any.
    #[prop(optional)]
    current: &'static str,
) -> impl IntoView {
    let links = PLACES.map(|(path, title)| {
        view! { <a href=path aria-current=(path == current).then_some("page")>{title}</a> }
    });
    view! {
        <header class="site-header">
            <a class="brand" href="/"><span>"Unshuffle"</span></a>
            <nav aria-label="Site">{links}</nav>
        </header>
    }
}
