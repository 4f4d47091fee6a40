//! The structs that `values.txt` declares, written out as C# 9.

const DECLARATIONS: &str = include_str!("../values.txt");

struct Field<'a> {
    kind: &'a str,
    name: &'a str,
    summary: &'a str,
}

pub fn structs() -> String {
    DECLARATIONS.replace('\r', "").split("\n\n").skip(1).map(expand).collect()
}

fn expand(paragraph: &str) -> String {
    let (comment, code): (Vec<_>, Vec<_>) =
        paragraph.lines().partition(|line| line.starts_with("///"));
    let code = code.join("\n");
    let (name, rest) = code.split_once('(').expect(paragraph);
    let (parameters, notes) = rest.split_once(')').expect(paragraph);
    let note = |word| notes.lines().find_map(|line| line.strip_prefix(word));

    let field = |declaration: &'_ str| {
        let mut words = declaration.split_whitespace();
        let (kind, name) = (words.next().expect(paragraph), words.next().expect(paragraph));
        (kind.to_owned(), name.to_owned())
    };
    let declared: Vec<_> = parameters.split(',').map(field).collect();
    let mut fields: Vec<_> = declared
        .iter()
        .map(|(kind, name)| {
            let tag = format!("/// <param name=\"{name}\">");
            let summary =
                comment.iter().find_map(|line| line.strip_prefix(&tag)?.strip_suffix("</param>"));
            Field { kind, name, summary: summary.unwrap_or("See the type's summary.") }
        })
        .collect();
    let assignments = join(&fields, " ", |Field { name, .. }| format!("this.{name} = {name};"));
    let outputs = join(&fields, ", ", |Field { kind, name, .. }| format!("out {kind} {name}"));
    let copies = join(&fields, " ", |Field { name, .. }| format!("{name} = this.{name};"));

    if let Some((declaration, summary)) = note("keeps ").and_then(|kept| kept.split_once(": ")) {
        let (kind, name) = declaration.split_once(' ').expect(paragraph);
        fields.push(Field { kind, name, summary });
    }
    let properties = join(&fields, "", |Field { kind, name, summary }| {
        format!("    /// <summary>{summary}</summary>\n    public {kind} {name} {{ get; init; }}\n")
    });
    let same = join(&fields, " && ", |Field { name, .. }| format!("{name} == other.{name}"));
    let all = join(&fields, ", ", |field| field.name.to_owned());
    let text = if note("prints itself").is_some() {
        String::new()
    } else {
        let shown = join(&fields, ", ", |Field { name, .. }| format!("{name} = {{{name}}}"));
        format!(
            "    /// <inheritdoc/>\n    public override string ToString() => $\"{name} {{{{ {shown} }}}}\";\n"
        )
    };
    let summary = comment
        .iter()
        .filter(|line| !line.contains("<param "))
        .copied()
        .collect::<Vec<_>>()
        .join("\n");
    format!(
        "
{summary}
public readonly partial struct {name} : System.IEquatable<{name}>
{{
    /// <summary>Sets the properties of the same names.</summary>
    public {name}({parameters}) : this() {{ {assignments} }}
{properties}    /// <summary>Whether every field is the same.</summary>
    public static bool operator ==({name} left, {name} right) => left.Equals(right);
    /// <summary>Whether a field differs.</summary>
    public static bool operator !=({name} left, {name} right) => !left.Equals(right);
    /// <summary>Gives what the constructor takes.</summary>
    public void Deconstruct({outputs}) {{ {copies} }}
    /// <inheritdoc/>
    public bool Equals({name} other) => {same};
    /// <inheritdoc/>
    public override bool Equals(object? obj) => obj is {name} other && Equals(other);
    /// <inheritdoc/>
    public override int GetHashCode() => ({all}).GetHashCode();
{text}}}
"
    )
}

fn join(fields: &[Field], separator: &str, write: impl Fn(&Field) -> String) -> String {
    fields.iter().map(write).collect::<Vec<_>>().join(separator)
}
