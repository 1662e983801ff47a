"""A page as a program: its frames, its pace, its options, its files and its failures."""
import http.server
import threading
import unittest
from pathlib import Path

from browser import PHONE, PHONE_SIDEWAYS, wait_for
from pages import TICKS_A_SECOND, PageTest, on_host, page, page_file

RUNS = [("gallery", "arcade", 500), ("gallery", "endless", 1500),
        ("sopwith", "computer", 500), ("sopwith", "campaign", 1200),
        ("battle", "solo", 300), ("battle", "campaign", 400),
        ("aliens", "arcade", 400), ("acorn", "story", 500)]
HIDE = ("Object.defineProperty(document, 'hidden', {value: %s, configurable: true}), "
        "document.dispatchEvent(new Event('visibilitychange'))")


class Frames(PageTest):
    def test_each_game_gives_the_hosts_hashes_from_a_file(self):
        for game, mode, frames in RUNS:
            with self.subTest(game):
                self.browser.open(
                    page(game, f"mode={mode}&seed=5&frames={frames}&autoplay&fast&hashes=-"))
                wanted = on_host(game, f"--mode {mode} --seed 5 --frames {frames} --autoplay "
                                       "--hashes /dev/stdout")
                self.assertEqual(len(wanted), frames + 1)
                self.assertEqual(self.browser.wait_for_end(), wanted)

    def test_each_page_is_small(self):
        for game, _, _ in RUNS:
            self.assertLess(page_file(game).stat().st_size, 400e3 if game == "aliens" else 1e6)

    def test_the_pace_is_the_same_on_any_display(self):
        for hz in 60, 144:
            self.play("probe", "mode=tune&record=pace.rep").run_for(3, hz)
            frames = int(self.stop_recording("pace.rep")[-1].split()[0])
            self.assertAlmostEqual(frames, 3 * TICKS_A_SECOND, delta=3)

    def test_a_hidden_tab_stands_still(self):
        browser = self.play("probe", "mode=tune&record=hidden.rep")
        browser.run_for(1)
        browser.value(HIDE % "true")
        browser.run_for(5)
        browser.value(HIDE % "false")
        browser.run_for(1)
        frames = int(self.stop_recording("hidden.rep")[-1].split()[0])
        self.assertAlmostEqual(frames, 2 * TICKS_A_SECOND, delta=3)

    def test_the_picture_is_4_by_3_and_nothing_covers_it(self):
        for size in (1280, 600), (600, 900), PHONE, PHONE_SIDEWAYS, (320, 480), (568, 260):
            with self.subTest(size):
                browser = self.browser
                browser.open(page("battle"), size)
                wait_for(lambda: browser.value("picture.style.width"))
                box = browser.box("#picture")
                self.assertAlmostEqual(box["width"] / box["height"], 4 / 3, places=2)
                if min(size) >= 500:
                    self.assertEqual(box["width"], min(size[0], size[1] * 4 / 3))
                for other in browser.value("[...document.querySelectorAll('.touch button, #pad')]"
                                           ".map(each => each.getBoundingClientRect())"):
                    self.assertTrue(other["right"] <= box["left"] or other["left"] >= box["right"]
                                    or other["bottom"] <= box["top"]
                                    or other["top"] >= box["bottom"], other)
                    self.assertTrue(other["right"] <= size[0] and other["bottom"] <= size[1], other)


class Files(PageTest):
    def test_a_screenshot_downloads_as_the_hosts(self):
        on_host("aliens", "--seed 2 --frames 9 --screenshot host.pcx")
        self.browser.open(page("aliens", "seed=2&frames=9&fast&screenshot=page.pcx"))
        self.assertEqual(self.browser.downloaded("page.pcx"), Path("host.pcx").read_bytes())

    def test_the_camera_button_downloads_a_png(self):
        browser = self.play("aliens")
        browser.run_for(0.1)
        browser.click(browser.place("#screenshot"))
        self.assertEqual(browser.downloaded("aliens.png")[12:24], b"IHDR\0\0\x06\x40\0\0\x04\xb0")

    def test_a_dropped_replay_plays_and_a_bad_one_says_why(self):
        browser = self.browser
        result = on_host("aliens", "--mode arcade --autoplay --frames 150 --record good.rep")
        self.assertNotEqual(result, ["result: 0"])
        browser.open(page("aliens"), scripts=["clock.js"])
        browser.drop("good.rep")
        browser.wait_until_playing()
        browser.run_for(5, 10)
        self.assertEqual(browser.wait_for_end(), result)

        Path("<i>bad.rep").write_text("dosbake-replay 1 aliens\n5 jump\n9 end\n")
        browser.drop("<i>bad.rep")
        self.assertIn("<i>bad.rep:2: error: ", wait_for(lambda: browser.text("#report")))

    def test_a_dropped_map_is_flown_and_a_damaged_one_says_why(self):
        browser = self.browser
        sample = (Path(__file__).parents[1] / "formats/samples/sopwith-map-1.bin").read_bytes()
        Path("cut.bin").write_bytes(sample[:500])
        Path("own.bin").write_bytes(sample)
        browser.open(page("sopwith"), scripts=["clock.js"])
        browser.drop("cut.bin")
        self.assertIn("cut.bin: error: it is cut short", wait_for(lambda: browser.text("#report")))
        browser.drop("own.bin")
        browser.wait_until_playing()

    def test_a_chosen_replay_is_resumed(self):
        browser = self.browser
        on_host("aliens", "--mode arcade --autoplay --frames 1500 --record long.rep")
        browser.open(page("aliens"), scripts=["clock.js"])
        browser.send("Page.setInterceptFileChooserDialog", enabled=True)
        browser.click(browser.place("#resume"))
        browser.driver.find_element("id", "replay").send_keys(str(Path("long.rep").resolve()))
        browser.wait_until_playing()
        browser.run_for(1, 10)
        self.assertTrue(browser.value("cover.hidden"))
        browser.value("document.querySelector('#stop').click()")
        browser.run_for(1, 10)
        score = on_host("aliens", "--replay long.rep")[0].split()[1]
        self.assertGreaterEqual(int(browser.wait_for_end()[0].split()[1]), int(score))

    def test_a_wrong_file_dropped_in_play_does_not_end_the_game(self):
        browser = self.play("aliens")
        Path("notes.txt").write_text("milk\n")
        browser.drop("notes.txt")
        self.assertIn("notes.txt:1: error: ", wait_for(lambda: browser.value("notice.textContent")))
        self.assertTrue(browser.value("cover.hidden"))

    def test_a_saved_game_lasts_and_a_damaged_one_is_kept(self):
        def visit():
            self.browser.open(page("keeper", "mode=visit&fast&frames=1"))
            return self.browser.wait_for_end()[-1].split()[2]

        self.addCleanup(self.browser.value, "localStorage.clear()")
        self.assertEqual([visit(), visit()], ["1", "2"])
        self.browser.value("localStorage['dosbake/keeper.save0'] = 'torn'")
        self.assertEqual(visit(), "1")
        kept = self.browser.value("localStorage['dosbake/keeper.save0.damaged1']")
        self.assertEqual(kept, "torn")

    def test_a_link_cannot_write_to_the_players_storage(self):
        self.browser.open(page("aliens", "fast&frames=1&hashes=dosbake/aliens.scores"))
        self.browser.downloaded("dosbake_aliens.scores")
        self.assertIsNone(self.browser.value("localStorage.getItem('dosbake/aliens.scores')"))


class Failures(PageTest):
    def test_a_failure_shows_its_cause(self):
        for query, cause in (("mode=fatal&fast", "probe: error: "),
                             ("mode=divide&fast", "crashed: RuntimeError: divide by zero"),
                             ("mode=<img src=x>", "unknown mode '<img src=x>'"),
                             ("seed=" + "1" * 999, "is longer than")):
            with self.subTest(query):
                self.browser.open(page("probe", query))
                self.assertIn(cause, self.browser.wait_for_end()[-1])
                self.assertIn(cause, self.browser.text("#report"))
                self.assertEqual(self.browser.value("document.images.length"), 0)

    def test_names_that_a_site_adds_to_the_link_do_no_harm(self):
        self.browser.open(page("aliens", "v=1732313&fast&utm_source=x&frames=2"))
        self.assertEqual(self.browser.wait_for_end(), ["result: 0"])
        self.assertEqual(self.browser.value("document.title"), "Aliens")


class Framed(PageTest):
    def test_it_plays_in_another_origins_frame_and_fetches_nothing(self):
        asked = []

        class Site(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                asked.append(self.path)
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(frame if self.path == "/" else page_file("aliens").read_bytes())

            def log_message(self, *_):
                pass

        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Site)
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        frame = (f"<link rel=icon href=data:,><body style='margin: 0; height: 5000px'>"
                 f"<iframe src='http://localhost:{server.server_port}/game?frames=60' "
                 "width=640 height=480 sandbox=allow-scripts style='border: 0'></iframe>").encode()
        browser = self.browser
        browser.open(f"http://127.0.0.1:{server.server_port}/")
        browser.driver.switch_to.frame(0)
        try:
            browser.wait_until_ready()
            browser.driver.find_element("id", "play").click()
            browser.wait_until_playing()
            for code in "ArrowDown", "Space":
                browser.press(code)
            self.assertEqual(wait_for(lambda: browser.value("!cover.hidden && play.textContent")),
                             "Play again")
            self.assertEqual(browser.text("#report"), "")
        finally:
            browser.driver.switch_to.default_content()
        self.assertEqual(browser.value("scrollY"), 0)
        self.assertEqual(asked, ["/", "/game?frames=60"])


if __name__ == "__main__":
    unittest.main()
