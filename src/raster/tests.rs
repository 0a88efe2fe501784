use proptest::prelude::*;

use super::*;

const SIZE: Size = Size { width: 96, height: 64 };

/// Even sprites are opaque; odd ones have holes and soft parts.
struct Patterns;

impl Sprites for Patterns {
    fn sprite(&self, id: SpriteId, size: Size) -> Bitmap {
        let pixel = |index: u32| {
            let alpha = if id.0.is_multiple_of(2) { 255 } else { [0, 90, 255][(index / 19 % 3) as usize] };
            blend::scale(0xff00_0000 | index.wrapping_mul(2_654_435_761 + id.0), alpha)
        };
        Bitmap::new(size.rect(), &(0..size.area() as u32).map(pixel).collect::<Vec<_>>())
    }
}

fn element() -> impl Strategy<Value = Element> {
    ((0..10, -20..100, -20..70), (0..90, 0..70, 0..4usize)).prop_map(|((kind, x, y), (width, height, pick))| {
        let (rect, at, id) = (Rect::new(x, y, width, height), Point { x, y }, SpriteId(pick as u32));
        let color = [Color::rgb(0xe04020), Color::rgb(0x2080ff).faded(0.4)][pick % 2];
        match kind {
            0 | 1 => Element::Fill { rect, color },
            2 => Element::Backdrop { rect, top: color, bottom: Color::WHITE },
            3 => Element::Rounded { rect, radius: height / 3, color },
            4 => Element::Checker { rect, cell: 13, sprites: [id, SpriteId(2)] },
            5 => Element::Sprite { id, rect, opacity: [255, 100][pick / 2] },
            6 => Element::Shape {
                shape: Shape::Arrow { to: Point { x: width - 45, y: height - 35 }, width: 5 },
                at,
                color,
            },
            8 => {
                let size = Size { width: [width.max(1), 7][pick / 2], height: 5 };
                let pixels =
                    (0..size.area() as u32).map(|index| blend::scale(0xff00_0000 | (index * 99_991), color.alpha));
                Element::Picture { picture: Picture::new(size, pixels.collect()), rect, opacity: [255, 100][pick / 2] }
            }
            7 => Element::Shape { shape: Shape::Ring { radius: width / 2, width: 4 }, at, color },
            _ => Element::Text {
                text: "Åj ♞f3".into(),
                at,
                width,
                style: TextStyle { size: 9 + height / 3, weight: Weight::Bold },
                color,
                shadow: true,
            },
        }
    })
}

/// Every element in order, with no cleverness about what hides what.
fn plain_painting(scene: &[Element], fonts: &Fonts) -> Vec<u32> {
    let mut pixels = vec![0xff00_0000; SIZE.area()];
    let target = surface::Surface { pixels: &mut pixels, size: SIZE };
    let mut painter = paint::Painter { target, caches: &mut paint::Caches::new(SIZE), sprites: &Patterns, fonts };
    for element in scene {
        let clip = element.bounds().intersection(SIZE.rect());
        if !clip.is_empty() {
            painter.paint(element, clip);
        }
    }
    pixels
}

#[test]
fn damage_repaints_equal_full_repaints() {
    let fonts = Fonts::builtin();
    let edits = prop::collection::vec((0..6, any::<prop::sample::Index>(), element()), 1..60);
    proptest!(crate::testing::seeded(60), |(edits in edits)| {
        let (mut canvas, mut scene) = (Canvas::new(SIZE), Vec::new());
        let mut presented = vec![0; SIZE.area()];
        for (edit, place, element) in edits {
            let at = place.index(scene.len().max(1));
            match edit {
                0 if !scene.is_empty() => scene[at] = element,
                1 if !scene.is_empty() => scene.swap(0, at),
                2 if !scene.is_empty() => {
                    let members = scene[at].ungrouped().iter().cloned().chain([element]);
                    scene[at] = Element::Group(Group::new(members));
                }
                _ => scene.insert(at, element),
            }
            scene.truncate(14);
            for rect in canvas.draw(scene.clone(), &Patterns, &fonts) {
                for (y, row) in (rect.y..).zip(canvas.frame().rows(rect)) {
                    presented[(y * SIZE.width + rect.x) as usize..][..row.len()].copy_from_slice(row);
                }
            }
            prop_assert!(presented == plain_painting(&scene, &fonts));
        }
    });
}

#[test]
fn a_shape_is_painted_on_a_single_pixel() {
    let mut canvas = Canvas::new(Size { width: 1, height: 1 });
    let rect = canvas.size().rect();
    let disc = Element::Shape { shape: Shape::Disc { radius: 2 }, at: rect.corner(), color: Color::rgb(0x12_3456) };
    canvas.draw(vec![Element::Fill { rect, color: Color::rgb(0x12_3456) }, disc], &Patterns, &Fonts::builtin());
    assert_eq!(canvas.frame().pixels, [0xff12_3456]);
}

#[test]
fn only_what_changed_is_damaged() {
    let (fonts, mut canvas) = (Fonts::builtin(), Canvas::new(SIZE));
    let draining = |top| vec![Element::Fill { rect: Rect::spanning(10, top, 40, 40), color: Color::WHITE }];
    assert_eq!(canvas.draw(draining(10), &Patterns, &fonts), [SIZE.rect()]);
    assert_eq!(canvas.draw(draining(10), &Patterns, &fonts), []);
    assert_eq!(canvas.draw(draining(12), &Patterns, &fonts), [Rect::new(10, 10, 30, 2)]);
}

#[test]
fn the_next_frame_of_an_animation_damages_only_where_it_differs() {
    let fonts = Fonts::builtin();
    let size = Size { width: 12, height: 9 };
    let changes = prop::collection::vec(0..size.area(), 1..4);
    proptest!(crate::testing::seeded(100), |(changes in changes, width in 12..90, height in 9..60)| {
        let rect = Rect::new(3, 2, width, height);
        let scene_of = |pixels| vec![Element::Picture { picture: Picture::new(size, pixels), rect, opacity: 255 }];
        let mut pixels = vec![0xff20_4060; size.area()];
        let mut canvas = Canvas::new(SIZE);
        canvas.draw(scene_of(pixels.clone()), &Patterns, &fonts);
        let before = canvas.frame().pixels.to_vec();
        changes.into_iter().for_each(|at| pixels[at] = 0xffff_ffff);
        let damage = canvas.draw(scene_of(pixels.clone()), &Patterns, &fonts);
        let after = plain_painting(&scene_of(pixels), &fonts);
        prop_assert!(canvas.frame().pixels == after);
        let changed = (0..SIZE.area() as i32).filter(|&at| before[at as usize] != after[at as usize]);
        let changed = changed.map(|at| Rect::new(at % SIZE.width, at / SIZE.width, 1, 1));
        prop_assert_eq!(damage.into_iter().reduce(Rect::union), changed.reduce(Rect::union));
    });
}
