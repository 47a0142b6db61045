package org.parlour.host.markdown;

import java.util.Set;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Reads a plugin's Markdown, which is not trusted. */
public final class Markdown {
    /** The tree is walked by recursion, so deeper nesting stays text. */
    private static final int DEEPEST = 32;

    private static final Parser PARSER = Parser.builder()
            // Every kind of block but HTML.
            .enabledBlockTypes(Set.of(
                    Heading.class,
                    ListBlock.class,
                    BlockQuote.class,
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    ThematicBreak.class))
            .maxOpenBlockParsers(DEEPEST)
            .maxInlineNesting(DEEPEST)
            .build();

    private Markdown() {}

    /** The page's tree. It has no HTML, images or soft line breaks, and links only to web pages. */
    public static Node parse(String markdown) {
        Node page = PARSER.parse(markdown);
        page.accept(new InlineCleaner());
        return page;
    }

    /** The page as HTML, to go under a second-level heading. A first heading that only repeats the title is left out. */
    public static String html(String markdown, String title) {
        Node page = parse(markdown);
        if (page.getFirstChild() instanceof Heading first
                && InlineCleaner.textOf(first).equals(title)) {
            first.unlink();
        }
        page.accept(new AbstractVisitor() {
            @Override
            public void visit(Heading heading) {
                heading.setLevel(Math.min(Math.max(heading.getLevel() + 1, 3), 6));
            }
        });
        return HtmlRenderer.builder()
                .escapeHtml(true)
                .attributeProviderFactory(context -> (node, tag, attributes) -> {
                    if (node instanceof Link) {
                        attributes.put("target", "_blank");
                        attributes.put("rel", "noreferrer");
                    }
                })
                .build()
                .render(page);
    }
}
