"""How a screen looks, measured from its pixels."""

from io import BytesIO

from PIL import Image, ImageChops, ImageFilter, ImageStat

_TEXTS = """(screen, selector) => {
    const found = [];
    for (const part of screen.shadowRoot.querySelectorAll(selector)) {
        const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) {
            const node = walker.currentNode, style = getComputedStyle(node.parentElement);
            const range = document.createRange(), size = parseFloat(style.fontSize);
            range.selectNode(node);
            if (!node.data.trim()) continue;
            for (const { left, top, right, bottom } of range.getClientRects()) {
                found.push({
                    text: node.data.trim(),
                    colour: style.color.match(/\\d+/g).slice(0, 3).map(Number),
                    large: size >= 24 || (size >= 18.66 && style.fontWeight >= 700),
                    box: [left, top, right, bottom].map(Math.round),
                });
            }
        }
    }
    return found;
}"""
_HIDE_TEXT = """(screen, hidden) => Object.assign(screen.style, {
    webkitTextFillColor: hidden ? "transparent" : "",
})"""
_BRIGHTEST_SHARE = 0.05
"""So much of what lies behind a text may be brighter: a lit window, or a star."""


async def picture(page):
    return Image.open(BytesIO(await page.screenshot())).convert("RGB")


async def brightness(page):
    return ImageStat.Stat((await picture(page)).convert("L")).mean[0] / 255


async def from_across_the_room(page):
    """The screen, blurred until no letter can be made out."""
    return (await picture(page)).convert("L").filter(ImageFilter.GaussianBlur(24))


def greatest_difference(one, other):
    """Between two pictures, as a share of full brightness."""
    return ImageChops.difference(one, other).getextrema()[1] / 255


def _luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (each / 255 for each in colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


async def faint_texts(page, element, selector):
    """The texts that fall short of WCAG AA on the scenery behind them, which axe cannot judge."""
    screen = page.locator(element)
    texts = await screen.evaluate(_TEXTS, selector)
    await screen.evaluate(_HIDE_TEXT, arg=True)
    behind = await picture(page)
    await screen.evaluate(_HIDE_TEXT, arg=False)
    faint = []
    for text in texts:
        sample = behind.crop(text["box"]).resize((40, 5), Image.Resampling.NEAREST)
        levels = sorted(map(_luminance, sample.get_flattened_data()), reverse=True)
        back, ink = levels[int(len(levels) * _BRIGHTEST_SHARE)], _luminance(text["colour"])
        contrast = (max(ink, back) + 0.05) / (min(ink, back) + 0.05)
        if contrast < (3 if text["large"] else 4.5):
            faint.append(f"{text['text']}: {contrast:.1f}")
    return faint
