//! The value of `--memory`.

pub fn parse_memory(text: &str) -> Result<usize, &'static str> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|name| *name == unit);
    match number.trim().parse::<f64>().ok().zip(power) {
        Some((number, power)) => Some((number * 1024f64.powi(power as i32)) as usize)
            .filter(|&bytes| bytes >= 4 << 10)
            .ok_or("the least is 4K"),
        None => Err("expected a size such as 64M or 8G"),
    }
}
