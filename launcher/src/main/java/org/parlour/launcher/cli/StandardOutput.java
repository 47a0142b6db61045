package org.parlour.launcher.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.host.code.PluginCode;

/** Standard output. What a plugin prints goes to standard error instead, and a failure to write is remembered. */
public final class StandardOutput extends OutputStream {
    private static final int FILE_TYPE_BITS = 0xF000;
    private static final int CHARACTER_DEVICE = 0x2000;

    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private volatile @Nullable IOException failure;

    private StandardOutput() {}

    /** Takes over {@code System.out} and {@code System.err}. */
    public static StandardOutput install() {
        StandardOutput output = new StandardOutput();
        System.setOut(new PrintStream(output, true, charset()));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, charset()));
        return output;
    }

    /** A terminal's own, where it has one that is more than ASCII. Files and pipes are always UTF-8. */
    @SuppressWarnings("SystemConsoleNull") // Where it is never null, a pipe also gets the locale's encoding.
    public static Charset charset() {
        Charset own = System.console() == null || ShellSyntax.WINDOWS
                ? StandardCharsets.UTF_8
                : System.console().charset();
        return own.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : own;
    }

    /** Why some output was lost, unless that is only because its reader left, as {@code head} does. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure).map(IOException::getMessage).filter(why -> isFileOrDevice());
    }

    @Override
    public void write(int single) throws IOException {
        write(new byte[] {(byte) single}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        if (PluginCode.isRunningOnThisThread()) {
            System.err.write(bytes, from, length);
            return;
        }
        try {
            out.write(bytes, from, length);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    /** Otherwise it is a pipe or a socket. The exception's message would tell too, but it is in the locale's language. */
    private static boolean isFileOrDevice() {
        Path stdout = Path.of("/dev/stdout");
        try {
            return Files.isRegularFile(stdout)
                    || ((int) Files.getAttribute(stdout, "unix:mode") & FILE_TYPE_BITS) == CHARACTER_DEVICE;
        } catch (IOException | UnsupportedOperationException e) {
            return false;
        }
    }
}
