//! Finds every field and variant that a type can be read from, by watching it try.

use std::any::type_name;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use serde::de::value::{Error, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Error as _, Visitor};

/// To reach a tuple's later parts, its earlier ones have to be read. Each type takes one of these.
const TEXTS: [&str; 7] = ["S1", "plain", "vortex", "joker", SEED, "2027-01-31", "2027-01-31 P - -"];
const SEED: &str = "0000000000000000000000000000000000000000000000000000000000000000";

#[derive(Clone, Copy)]
enum Node {
    Leaf(&'static str),
    Around(&'static str),
    Tuple(usize),
    /// With its Rust type, unless it is a variant's.
    Fields(Option<&'static str>, &'static [&'static str]),
    Variants(&'static str, &'static [&'static str]),
}

#[derive(Default)]
struct Search {
    found: Cell<Option<Node>>,
    /// Which of the `TEXTS` each type is given, and the type that was last given one.
    texts: RefCell<BTreeMap<&'static str, usize>>,
    last_reader: Cell<&'static str>,
}

/// Leads a type down `path`, and notes what it asks for there. With no path it makes up a value.
#[derive(Clone, Copy)]
struct Spy<'a> {
    search: &'a Search,
    path: Option<&'a [usize]>,
    reader: &'static str,
}

impl<'a> Spy<'a> {
    /// The branch to take, and the spy for it.
    fn meet(self, node: Node) -> Result<(usize, Self), Error> {
        match self.path {
            None => Ok((0, self)),
            Some([next, rest @ ..]) => Ok((*next, Self { path: Some(rest), ..self })),
            Some([]) => {
                self.search.found.set(Some(node));
                Err(Error::custom("found"))
            }
        }
    }

    fn feed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(Self { reader: type_name::<S::Value>(), ..self })
    }

    fn fields<V: Visitor<'a>>(
        self,
        owner: Option<&'static str>,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let (field, spy) = self.meet(Node::Fields(owner, names))?;
        visitor.visit_map(Fields(spy, &names[field..]))
    }
}

macro_rules! leaves {
    ($($method:ident $name:literal => $visit:ident($($value:expr)?),)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
            self.meet(Node::Leaf($name)).and_then(|_| visitor.$visit($($value)?))
        }
    )*};
}

impl<'a> de::Deserializer<'a> for Spy<'a> {
    type Error = Error;

    leaves! {
        deserialize_bool "bool" => visit_bool(false),
        deserialize_u8 "u8" => visit_u8(1),
        deserialize_u16 "u16" => visit_u8(1),
        deserialize_u32 "u32" => visit_u8(1),
        deserialize_u64 "u64" => visit_u8(1),
        deserialize_i32 "i32" => visit_u8(1),
        deserialize_unit "null" => visit_unit(),
    }

    fn deserialize_any<V: Visitor<'a>>(self, _: V) -> Result<V::Value, Error> {
        panic!("{} has a shape that cannot be seen", self.reader)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.meet(Node::Leaf("text"))?;
        self.search.last_reader.set(self.reader);
        let nth = *self.search.texts.borrow_mut().entry(self.reader).or_default();
        visitor.visit_str(TEXTS.get(nth).unwrap_or_else(|| panic!("no text suits {}", self.reader)))
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        let (_, spy) = self.meet(Node::Around("maybe "))?;
        if spy.path.is_some() { visitor.visit_some(spy) } else { visitor.visit_none() }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        let (_, spy) = self.meet(Node::Around("list of "))?;
        visitor.visit_seq(Items { spy, wanted: 0, left: usize::from(spy.path.is_some()) })
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, left: usize, visitor: V) -> Result<V::Value, Error> {
        let (wanted, spy) = self.meet(Node::Tuple(left))?;
        visitor.visit_seq(Items { spy, wanted, left })
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.fields(Some(type_name::<V::Value>()), names, visitor)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let (variant, spy) = self.meet(Node::Variants(type_name::<V::Value>(), names))?;
        visitor.visit_enum(Fields(spy, &names[variant..]))
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>> i8 i16 i64 f32 f64 char str bytes byte_buf unit_struct tuple_struct map identifier ignored_any
    }
}

struct Items<'a> {
    spy: Spy<'a>,
    wanted: usize,
    left: usize,
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        let spy = Spy { path: self.spy.path.filter(|_| self.wanted == 0), ..self.spy };
        (self.left, self.wanted) = (left, self.wanted.saturating_sub(1));
        spy.feed(seed).map(Some)
    }
}

/// The names that are left. A spy with a path gets no further than the first.
struct Fields<'a>(Spy<'a>, &'static [&'static str]);

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.1
            .split_off_first()
            .map(|name| seed.deserialize(StrDeserializer::new(name)))
            .transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Error> {
        self.0.feed(seed)
    }
}

impl<'a> de::EnumAccess<'a> for Fields<'a> {
    type Error = Error;
    type Variant = Spy<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Spy<'a>), Error> {
        Ok((seed.deserialize(StrDeserializer::new(self.1[0]))?, self.0))
    }
}

impl<'a> de::VariantAccess<'a> for Spy<'a> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        self.meet(Node::Leaf("")).map(drop)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Error> {
        self.feed(seed)
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.fields(None, names, visitor)
    }
}

/// A line for each struct and enum, named by where it was first met, so that Rust's names may change.
#[derive(Default)]
pub struct Shapes {
    search: Search,
    labels: BTreeMap<&'static str, String>,
    pub text: String,
}

impl Shapes {
    pub fn add<T: DeserializeOwned>(&mut self, label: &str) -> &mut Self {
        self.describe(|spy| drop(T::deserialize(spy)), &[], label);
        self
    }

    fn find(&self, read: fn(Spy), path: &[usize]) -> Node {
        loop {
            read(Spy { search: &self.search, path: Some(path), reader: "" });
            match self.search.found.take() {
                Some(node) => return node,
                None => {
                    *self
                        .search
                        .texts
                        .borrow_mut()
                        .get_mut(self.search.last_reader.get())
                        .unwrap() += 1
                }
            }
        }
    }

    fn describe(&mut self, read: fn(Spy), path: &[usize], label: &str) -> String {
        let part = |shapes: &mut Self, nth, label: &str| {
            shapes.describe(read, &[path, &[nth]].concat(), label)
        };
        let (owner, names, between) = match self.find(read, path) {
            Node::Leaf(name) => return name.to_owned(),
            Node::Around(name) => return name.to_owned() + &part(self, 0, label),
            Node::Tuple(length) => {
                let parts: Vec<_> =
                    (0..length).map(|nth| part(self, nth, &format!("{label}.{nth}"))).collect();
                return format!("[{}]", parts.join(", "));
            }
            Node::Fields(owner, names) => (owner, names, ", "),
            Node::Variants(owner, names) => (Some(owner), names, " | "),
        };
        if let Some(known) = owner.and_then(|owner| self.labels.get(owner)) {
            return known.clone();
        }
        let member = |(nth, name)| {
            format!("{name} {}", part(self, nth, &format!("{label}.{name}"))).trim().to_owned()
        };
        let members = names.iter().enumerate().map(member).collect::<Vec<_>>().join(between);
        let Some(owner) = owner else { return format!("{{{members}}}") };
        self.text += &format!("<{label}>: {members}\n");
        self.labels.entry(owner).or_insert(format!("<{label}>")).clone()
    }
}
