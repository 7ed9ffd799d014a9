"""A person at the table page."""

from playwright.sync_api import expect


def address(server):
    """Plain HTTP under a name that is not localhost, as a phone on a home network has it."""
    return f"http://dice.test:{server.port}"


def set_up_table(page, server, name="", game="crown-and-anchor", real_dice=False, **query):
    fields = "".join(f"&{key.replace('_', '-')}={value}" for key, value in query.items())
    page.goto(f"{address(server)}/new?game={game}{fields}")
    page.get_by_label("real dice").set_checked(real_dice)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Open the table").click()
    expect(page.locator("#lobby")).to_be_visible()
    return page.url.split("/t/")[1][:6]


def sit_down(page, name):
    form = page.locator("[data-joins]:visible")
    form.get_by_role("textbox").fill(name)
    form.get_by_role("button").click()
    expect(page.locator(".name:visible").get_by_text(name, exact=True)).to_be_visible()
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def spot(page, name):
    return page.locator(f'button.place[data-place="{name}"]')


def seat(page, name):
    name_tag = page.locator(".name").get_by_text(name, exact=True)
    return page.locator(".seat:visible, .person:visible").filter(has=name_tag)


def expect_purses(page, **purses):
    for name, coins in purses.items():
        expect(seat(page, name).locator(".purse")).to_have_text(str(coins))


def expect_status(page, text):
    expect(page.locator("#status")).to_contain_text(text)


def enter_faces(page, *faces):
    expect_status(page, "tap each face")
    for face in faces:
        page.locator("#pad button").nth(face - 1).click()


def take_turn(page, act=lambda control: control.click()):
    """Make this page's next move, and wait for it to count. False once the game is over."""
    page.wait_for_selector("body.your-turn, .play.over")
    if page.locator(".play.over").count():
        return False
    is_throw = "throw" in page.locator("#status").inner_text()
    told = page.locator("#spoken span").last.element_handle()
    act(page.locator("#throw") if is_throw else page.locator("button.place").first)
    page.locator("#spoken").evaluate(_UNTIL_MORE_IS_SAID, told)
    return True


_UNTIL_MORE_IS_SAID = """(spoken, told) => new Promise((resolve, reject) => {
    const look = () => spoken.lastElementChild !== told && resolve();
    new MutationObserver(look).observe(spoken, { childList: true });
    setTimeout(() => reject(new Error("The move was not told.")), 20000);
    look();
})"""
