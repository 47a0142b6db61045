package org.parlour.engine.model;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A model as a small file: numbers only, in gzip, whose checksum shows any damage. */
public final class ModelFile {
    /** After the game's id. */
    public static final String ENDING = ".model";

    private static final int MAGIC = 0x50524c4d;

    /** Raise it if a feature's key changes, and go on reading the old one. */
    private static final int FORMAT = 1;

    /** Each weight is a whole multiple of its row's step, up to this many. */
    private static final int LEVELS = 31;

    /** A step is kept as the upper half of a float. */
    private static final int HALF = Short.SIZE;

    private ModelFile() {}

    public static byte[] write(Model model) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
            out.writeInt(MAGIC);
            out.writeInt(FORMAT);
            out.writeUTF(model.game());
            out.writeLong(model.fingerprint());
            out.writeDouble(model.scale());
            out.writeDouble(model.foresight());
            out.writeUTF(model.guidance().name());
            for (Network network : model.networks()) {
                write(network, out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Nothing if it is damaged, is no model, or is from a later release. */
    public static Optional<Model> read(byte[] file) {
        try (DataInputStream in =
                new DataInputStream(new BufferedInputStream(new GZIPInputStream(new ByteArrayInputStream(file))))) {
            if (in.readInt() != MAGIC || in.readInt() != FORMAT) {
                return Optional.empty();
            }
            Model model = new Model(
                    in.readUTF(),
                    in.readLong(),
                    in.readDouble(),
                    in.readDouble(),
                    Guidance.valueOf(in.readUTF()),
                    Model.blankNetworks());
            for (Network network : model.networks()) {
                read(network, in);
            }
            // The checksum is tested on reaching the end.
            return in.read() < 0 && model.scale() > 0 && Double.isFinite(model.foresight())
                    ? Optional.of(model)
                    : Optional.empty();
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static void write(Network network, DataOutputStream out) throws IOException {
        for (int row = 0; row < Network.ROWS; row++) {
            out.writeBoolean(network.row(row) != null);
        }
        for (int row = 0; row < Network.ROWS; row++) {
            float[] weights = network.row(row);
            if (weights != null) {
                float largest = 0;
                for (float weight : weights) {
                    largest = Math.max(largest, Math.abs(weight));
                }
                int step = Float.floatToIntBits(largest / LEVELS) >>> HALF;
                out.writeShort(step);
                for (float weight : weights) {
                    out.writeByte(Math.round(weight / Float.intBitsToFloat(step << HALF)));
                }
            }
        }
    }

    private static void read(Network network, DataInputStream in) throws IOException {
        byte[] present = new byte[Network.ROWS];
        byte[] levels = new byte[Network.WIDTH];
        in.readFully(present);
        for (int row = 0; row < Network.ROWS; row++) {
            if (present[row] != 0) {
                float step = Float.intBitsToFloat(in.readUnsignedShort() << HALF);
                in.readFully(levels);
                float[] weights = new float[Network.WIDTH];
                for (int unit = 0; unit < weights.length && Float.isFinite(step); unit++) {
                    weights[unit] = step * levels[unit];
                }
                network.setRow(row, weights);
            }
        }
    }
}
