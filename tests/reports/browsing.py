"""A page in a real browser, and a server with Jenkins's default policy."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

JENKINS_POLICY = "sandbox; default-src 'none'; img-src 'self'; style-src 'self'"
A4 = (703, 1031)  # in CSS pixels, within the margins
PHONE, LAPTOP = (390, 800), (1280, 720)


class Page:
    def __init__(self, browser):
        self.browser = browser

    def open(self, url, size=LAPTOP, media="screen", scheme="light"):
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": media, "features": features})
        self.browser.get(url)
        return self

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def one(self, selector):
        return self.browser.find_element("css selector", selector)

    def text(self, selector):
        return " ".join(self.one(selector).text.split())

    def each(self, selector, expression):
        """The value of an expression in `node`, for each element that is shown."""
        nodes = "[...document.querySelectorAll(arguments[0])].filter((node) => node.checkVisibility())"
        return self.browser.execute_script(f"return {nodes}.map((node) => {expression})", selector)

    def texts(self, selector):
        return self.each(selector, "node.textContent.trim()")

    def boxes(self, selector):
        return self.each(selector, "node.getBoundingClientRect().toJSON()")

    def colour(self, selector, name="backgroundColor"):
        return self.each(selector, f"getComputedStyle(node).{name}")[0]

    def fits(self, selector, width):
        """Whether these are all there within the width, with nothing of them cut off."""
        right_edges = self.each(selector, "node.getBoundingClientRect().left + node.scrollWidth")
        return bool(right_edges) and max(right_edges) <= width + 1

    def choose(self, name, value):
        self.one(f"select[name={name}] option[value='{value}']").click()

    def settle(self):
        """Let the page answer a change of its address."""
        self.browser.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")

    def ids(self):
        self.settle()
        return self.texts("#list .id")


class _JenkinsHandler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Content-Security-Policy", JENKINS_POLICY)
        super().end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def served_as_by_jenkins(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_JenkinsHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
