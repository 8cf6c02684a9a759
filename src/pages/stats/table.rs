use leptos::prelude::*;

/// A table of figures. Each row begins with its name.
#[component]
pub fn Table(headings: Vec<&'static str>, rows: Signal<Vec<Vec<String>>>) -> impl IntoView {
    let headings = headings.into_iter().map(|name| view! { <th scope="col">{name}</th> });
    let row = |mut cells: Vec<String>| {
        let name = cells.remove(0);
        let cells = cells.into_iter().map(|cell| view! { <td>{cell}</td> });
        view! { <tr><th scope="row">{name}</th>{cells.collect_view()}</tr> }
    };
    view! {
        <table>
            <thead><tr>{headings.collect_view()}</tr></thead>
            <tbody><For each=move || rows.get() key=Vec::clone children=row /></tbody>
        </table>
    }
}
