package org.parlour.host.markdown;

import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.jspecify.annotations.Nullable;

/** Turns into text whatever could run a script or fetch a file, and joins the lines of each paragraph. */
final class InlineCleaner extends AbstractVisitor {
    private static final Pattern WEB_ADDRESS = Pattern.compile("https?://", Pattern.CASE_INSENSITIVE);
    private static final String PUNCTUATION = "[\\p{InCJKSymbolsAndPunctuation}\\p{InHalfwidthAndFullwidthForms}]";

    /** Chinese has no spaces between its characters, or beside its punctuation. */
    private static final Pattern UNSPACED_BREAK =
            Pattern.compile("\\p{IsHan}\\n\\p{IsHan}|" + PUNCTUATION + "\\n|\\n" + PUNCTUATION);

    @Override
    public void visit(HtmlInline html) {
        replace(html, html.getLiteral());
    }

    @Override
    public void visit(Image image) {
        visitChildren(image);
        replace(image, textOf(image));
    }

    @Override
    public void visit(Link link) {
        visitChildren(link);
        String label = textOf(link);
        String address = link.getDestination();
        if (!WEB_ADDRESS.matcher(address).lookingAt()) {
            replace(link, label.equals(address) ? label : label + " (" + address + ")");
        }
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
        String around = textOf(lineBreak.getPrevious()) + "\n" + textOf(lineBreak.getNext());
        replace(lineBreak, UNSPACED_BREAK.matcher(around).find() ? "" : " ");
    }

    /** The words in a node, without their markup. */
    static String textOf(@Nullable Node node) {
        StringBuilder words = new StringBuilder();
        if (node instanceof Text text) {
            words.append(text.getLiteral());
        } else if (node instanceof Code code) {
            words.append(code.getLiteral());
        } else if (node != null) {
            for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
                words.append(textOf(child));
            }
        }
        return words.toString();
    }

    private static void replace(Node node, String text) {
        node.insertBefore(new Text(text));
        node.unlink();
    }
}
