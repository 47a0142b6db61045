package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.providers.EmbeddedResourceAxeProvider;
import java.io.FilenameFilter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javax.naming.OperationNotSupportedException;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementClickInterceptedException;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.Wait;
import org.openqa.selenium.support.ui.WebDriverWait;

/** One person's browser: what they can do and see on any page. Whatever looks for something waits for it. */
final class Browser implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    /** The library's own way to run axe loads it twice for every check. */
    private static final String SERIOUS_VIOLATIONS = """
            return axe.run({ resultTypes: ["violations"] }).then(({ passes, violations }) => {
              if (passes.length === 0) throw new Error("axe checked nothing");
              return violations
                .filter((rule) => ["serious", "critical"].includes(rule.impact))
                .flatMap((rule) => rule.nodes.map((node) => node.html + node.failureSummary));
            });""";

    final RemoteWebDriver driver;
    private final Runnable afterQuitting;
    private Path downloads;

    Browser(String language, Path downloads) {
        this(Chromium.start(language, downloads), () -> {});
        this.downloads = downloads;
        asDesktop();
        // Programs do not slip, and whole games would take minutes. See settleFor.
        cdp(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of(
                        "source",
                        "addEventListener('DOMContentLoaded', () => document.documentElement.style.setProperty('--settle', '0ms'))"));
    }

    /** Any browser. Sizes, downloads, faults and {@link #cdp} need Chromium. */
    Browser(RemoteWebDriver driver, Runnable afterQuitting) {
        this.driver = driver;
        this.afterQuitting = afterQuitting;
        driver.manage().timeouts().scriptTimeout(TIMEOUT);
    }

    void cdp(String command, Map<String, Object> parameters) {
        ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }

    /** Sets how long controls take no click after a change, until the next page load. */
    void settleFor(String time) {
        driver.executeScript("document.documentElement.style.setProperty('--settle', arguments[0])", time);
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Scrolls it into sight first. */
    Pointer.Point middleOf(String selector) {
        return middleOf(find(selector));
    }

    Pointer.Point middleOf(WebElement element) {
        // The page hears of the scrolling a frame later, and may then move things.
        driver.executeAsyncScript("""
            const [element, done] = arguments;
            element.scrollIntoView({ block: "center" });
            requestAnimationFrame(() => requestAnimationFrame(() => done()));
            """, element);
        return placeOf(element);
    }

    /** Its middle, wherever that is now. */
    Pointer.Point placeOf(WebElement element) {
        List<?> point = (List<?>) run(
                "const box = arguments[0].getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]",
                element);
        return new Pointer.Point(((Number) point.get(0)).doubleValue(), ((Number) point.get(1)).doubleValue());
    }

    /** For what a person does by waiting. */
    void pause(long millis) {
        driver.executeAsyncScript("setTimeout(arguments[1], arguments[0])", millis);
    }

    /** Clicks the first such element, as soon as it is there. */
    void clickOn(String selector) {
        click(By.cssSelector(selector), selector);
    }

    /** A light desktop that asks for reduced motion, which also makes games quick. */
    void asDesktop() {
        emulate(1280, 780, "light", "reduce");
    }

    void asDarkPhone() {
        emulate(360, 780, "dark", "reduce");
    }

    void asPhoneOnItsSide() {
        emulate(844, 390, "light", "reduce");
    }

    void resize(int width, int height) {
        emulate(width, height, "light", "reduce");
    }

    void withMotion() {
        emulate(1280, 780, "light", "no-preference");
    }

    private void emulate(int width, int height, String scheme, String motion) {
        cdp(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        cdp(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(
                                Map.of("name", "prefers-color-scheme", "value", scheme),
                                Map.of("name", "prefers-reduced-motion", "value", motion))));
    }

    /** Loads the page afresh, even if only the part after # differs. */
    void open(String address) {
        driver.get("about:blank");
        driver.get(address);
    }

    void await(String what, BooleanSupplier condition) {
        waitFor(what).until(ignored -> condition.getAsBoolean());
    }

    private Wait<WebDriver> waitFor(String what) {
        return new WebDriverWait(driver, TIMEOUT, Duration.ofMillis(50))
                .ignoring(StaleElementReferenceException.class, ElementClickInterceptedException.class)
                .withMessage(() -> what + ", on a page that says:\n"
                        + driver.findElement(By.tagName("body")).getText());
    }

    WebElement find(String selector) {
        return waitFor(selector).until(ignored -> driver.findElement(By.cssSelector(selector)));
    }

    /** Looks again if the element is replaced before it is read, as the whole page is for a new viewer. */
    String attribute(String selector, String name) {
        return waitFor(selector)
                .until(ignored -> driver.findElement(By.cssSelector(selector)).getDomAttribute(name));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    boolean has(String selector) {
        return (Boolean) driver.executeScript("return document.querySelector(arguments[0]) !== null", selector);
    }

    /** The words in each such element now, in sight or not. */
    List<String> texts(String selector) {
        List<?> texts = (List<?>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)", selector);
        return texts.stream()
                .map(text -> text.toString().strip().replaceAll("\\s+", " "))
                .toList();
    }

    void awaitText(String selector, String text) {
        await(selector + " with " + text, () -> texts(selector).contains(text));
    }

    /** Clicks the button or link with these words on it, or with this name. In a dialog, if one is open. */
    void click(String words) {
        By button = By.xpath(("(//dialog | /html[not(//dialog)])//*[self::button or self::a or self::summary]"
                        + "[normalize-space()='%s' or @aria-label='%s']")
                .formatted(words, words));
        click(button, words);
    }

    private void click(By button, String what) {
        waitFor(what).until(ignored -> {
            // Another tab or another browser has not been told yet that programs do not slip.
            settleFor("0ms");
            driver.findElement(button).click();
            return true;
        });
    }

    /** Clicks the link, and returns the one record that has been downloaded. */
    Path download(String words) {
        click(words);
        FilenameFilter records = (folder, name) -> name.endsWith(".json");
        await("the download", () -> downloads.toFile().list(records).length == 1);
        return downloads.toFile().listFiles(records)[0].toPath();
    }

    /** Forgets its matches, as if it had never been at the site. */
    void forget(EmbeddedServer server) {
        driver.get("about:blank");
        cdp("Storage.clearDataForOrigin", Map.of("origin", server.address(), "storageTypes", "local_storage"));
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    WebElement focus() {
        return driver.switchTo().activeElement();
    }

    /** Axe finds nothing serious, and the page does not scroll sideways. */
    void assertAccessible() {
        if (driver.executeScript("return window.axe && true") == null) {
            driver.executeScript(axeSource());
        }
        assertThat(driver.executeScript(SERIOUS_VIOLATIONS)).isEqualTo(List.of());
        assertThat(driver.executeScript(
                        "const page = document.documentElement; return page.scrollWidth - page.clientWidth"))
                .isEqualTo(0L);
    }

    private static String axeSource() {
        try {
            return new EmbeddedResourceAxeProvider().getScript();
        } catch (IOException | OperationNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** The same on a dark phone and a light desktop. */
    void assertAccessibleEverywhere() {
        asDarkPhone();
        assertAccessible();
        asDesktop();
        assertAccessible();
    }

    /**
     * Script errors, breaches of the content security policy, and files missing under the client's own folders, since the last
     * call. A request that the API refuses is none of those.
     */
    List<String> faults() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("Failed to load resource")
                        || message.matches(".*/(css|js)/.*status of 404.*"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
        afterQuitting.run();
    }
}
