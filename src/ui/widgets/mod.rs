//! Small components that know nothing of any game. They avoid type parameters, or pass their work
//! to a function without any, so that each is compiled once.

mod button;
mod confirm;
mod disclosure;
mod fields;
mod icon;
mod long_list;
mod page;
mod print;
mod prose;
mod reactive;
mod sharing;

pub use button::{Button, Link};
pub use confirm::confirm;
pub use disclosure::disclosure;
pub use fields::{Choice, Select, Switch, TextField};
pub use icon::{icon, sparks};
pub use long_list::long_list;
pub use page::{Page, PageNotices, missing_page, translate_attribute};
pub use print::print_button;
pub use prose::{heading, numbered_list, paragraph, paragraphs, sections, span};
pub use reactive::{When, keyed, live, memo_view, on_change, renewed, set_if_changed, watch};
pub use sharing::{Clipboard, link_field, qr_code, share_buttons};
