package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.selenium.AxeBuilder;
import java.io.FilenameFilter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.WebDriverWait;

/** One person's browser: what they can do and see on any page. Whatever looks for something waits for it. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    final ChromeDriver driver;
    private final Path downloads;

    Browser(String language, Path downloads) {
        this.downloads = downloads;
        driver = Chromium.start(language, downloads);
        driver.manage().timeouts().scriptTimeout(PATIENCE);
        asDesktop();
    }

    /** A light desktop that asks for reduced motion, which also makes games quick. */
    void asDesktop() {
        emulate(1280, "light", "reduce");
    }

    void asDarkPhone() {
        emulate(360, "dark", "reduce");
    }

    void withMotion() {
        emulate(1280, "light", "no-preference");
    }

    private void emulate(int width, String scheme, String motion) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 780, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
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
        new WebDriverWait(driver, PATIENCE, Duration.ofMillis(25))
                .ignoring(StaleElementReferenceException.class)
                .withMessage(() -> what + ", on a page that says:\n"
                        + driver.findElement(By.tagName("body")).getText())
                .until(ignored -> condition.getAsBoolean());
    }

    WebElement find(String selector) {
        await(selector, () -> has(selector));
        return driver.findElement(By.cssSelector(selector));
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
        await(words, () -> !driver.findElements(button).isEmpty());
        driver.findElement(button).click();
    }

    /** Clicks the link, and returns the one record that has been downloaded. */
    Path download(String words) {
        click(words);
        FilenameFilter records = (folder, name) -> name.endsWith(".json");
        await("the download", () -> downloads.toFile().list(records).length == 1);
        return downloads.toFile().listFiles(records)[0].toPath();
    }

    /** Forgets its matches, as if it had never been at the site. */
    void forget(Site site) {
        driver.get("about:blank");
        driver.executeCdpCommand(
                "Storage.clearDataForOrigin", Map.of("origin", site.address(), "storageTypes", "local_storage"));
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    WebElement focus() {
        return driver.switchTo().activeElement();
    }

    /** Axe finds nothing serious, and the page does not scroll sideways. */
    void assertAccessible() {
        var results = new AxeBuilder().analyze(driver);
        assertThat(results.getErrorMessage()).isNull();
        assertThat(results.getPasses()).isNotEmpty();
        assertThat(results.getViolations())
                .filteredOn(rule -> Set.of("serious", "critical").contains(rule.getImpact()))
                .flatMap(rule -> rule.getNodes().stream()
                        .map(node -> node.getHtml() + node.getFailureSummary())
                        .toList())
                .isEmpty();
        assertThat(driver.executeScript(
                        "const page = document.documentElement; return page.scrollWidth - page.clientWidth"))
                .isEqualTo(0L);
    }

    /** The same on a dark phone and a light desktop. */
    void assertAccessibleEverywhere() {
        asDarkPhone();
        assertAccessible();
        asDesktop();
        assertAccessible();
    }

    /** Script errors and breaches of the content security policy since the last call. A refused request is neither. */
    List<String> faults() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("Failed to load resource"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
