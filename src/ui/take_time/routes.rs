pub const LOBBY: &str = "#/take-time";
pub const PRACTICE: &str = "#/take-time/practice";

pub fn map(number: u32) -> String {
    format!("#/take-time/{number}")
}

pub fn table(number: u32) -> String {
    map(number) + "/play"
}
