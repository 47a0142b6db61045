package org.parlour.launcher.games;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.parlour.host.markdown.Markdown;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;

/** Lays Markdown out for a terminal. */
public final class MarkdownLines {
    static final AttributedStyle HEADING = Styles.STRONG.underline();

    private MarkdownLines() {}

    public static List<AttributedString> of(String markdown, int columns) {
        return blocks(Markdown.parse(markdown), columns);
    }

    /** The node's blocks, with a blank line between them unless they are in a tight list. */
    private static List<AttributedString> blocks(Node parent, int columns) {
        boolean tight =
                (parent instanceof ListItem ? parent.getParent() : parent) instanceof ListBlock list && list.isTight();
        List<AttributedString> lines = new ArrayList<>();
        List<Node> blocks = children(parent);
        for (int index = 0; index < blocks.size(); index++) {
            if (!tight && index > 0) {
                lines.add(AttributedString.EMPTY);
            }
            lines.addAll(block(blocks.get(index), index, columns));
        }
        return lines;
    }

    private static List<AttributedString> block(Node block, int index, int columns) {
        if (block instanceof ListBlock) {
            return blocks(block, columns);
        } else if (block instanceof ListItem) {
            String marker =
                    block.getParent() instanceof OrderedList list ? (list.getMarkerStartNumber() + index) + ". " : "- ";
            return indented(block, marker, " ".repeat(marker.length()), columns);
        } else if (block instanceof BlockQuote) {
            return indented(block, "> ", "> ", columns);
        } else if (block instanceof FencedCodeBlock code) {
            return code(code.getLiteral());
        } else if (block instanceof IndentedCodeBlock code) {
            return code(code.getLiteral());
        } else if (block instanceof ThematicBreak) {
            return List.of(Lines.of("---", Styles.FAINT));
        }
        List<AttributedString> lines = new ArrayList<>(List.of(AttributedString.EMPTY));
        addInline(block, block instanceof Heading ? HEADING : Styles.PLAIN, lines);
        return lines.stream()
                .flatMap(line -> Lines.wrap(line, columns, 0).stream())
                .toList();
    }

    private static List<AttributedString> indented(Node block, String first, String later, int columns) {
        List<AttributedString> lines = new ArrayList<>();
        for (AttributedString line : blocks(block, columns - first.length())) {
            lines.add(Lines.concat(Lines.of(lines.isEmpty() ? first : later), line));
        }
        return lines;
    }

    private static List<AttributedString> code(String text) {
        return text.lines().map(line -> Lines.of("  " + line, Styles.TYPED)).toList();
    }

    /** Adds the node's text to the last of the lines. A hard line break begins another. */
    private static void addInline(Node parent, AttributedStyle style, List<AttributedString> lines) {
        for (Node node : children(parent)) {
            if (node instanceof Text text) {
                append(lines, text.getLiteral(), style);
            } else if (node instanceof Code code) {
                append(lines, code.getLiteral(), Styles.TYPED);
            } else if (node instanceof HardLineBreak) {
                lines.add(AttributedString.EMPTY);
            } else if (node instanceof StrongEmphasis) {
                addInline(node, style.bold(), lines);
            } else if (node instanceof Emphasis) {
                addInline(node, style.italic(), lines);
            } else if (node instanceof Link link) {
                addInline(link, style, lines);
                if (!(link.getFirstChild() instanceof Text label
                        && label.getLiteral().equals(link.getDestination()))) {
                    append(lines, " (" + link.getDestination() + ")", style);
                }
            }
        }
    }

    private static void append(List<AttributedString> lines, String text, AttributedStyle style) {
        lines.add(Lines.concat(lines.remove(lines.size() - 1), Lines.of(text, style)));
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), node -> node != null, Node::getNext)
                .toList();
    }
}
