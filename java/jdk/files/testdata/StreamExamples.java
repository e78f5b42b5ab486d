import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.charset.*;
import java.util.*;
import java.util.zip.*;

public class StreamExamples {
    interface Attempt {
        Object run() throws Exception;
    }

    static void show(Attempt attempt) {
        try {
            System.out.println(attempt.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static String hex(byte[] bytes) {
        String text = "";
        for (byte b : bytes) {
            text += String.format("%02x", b);
        }
        return text;
    }

    static String units(String text) {
        String out = "";
        for (char c : text.toCharArray()) {
            out += Integer.toHexString(c) + ".";
        }
        return out;
    }

    static void data() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(bytes));
        out.writeInt(-2);
        out.writeLong(1L << 40);
        out.writeDouble(0.1);
        out.writeFloat(-1.5f);
        out.writeShort(-3);
        out.writeBoolean(true);
        out.writeUTF("a\0\u00e9\u4e2d\ud83d\ude00");
        out.writeChars("hi");
        out.writeBytes("one\rtwo\r\n\u4e2d");
        System.out.println(bytes.size() + " " + out.size());
        out.close();
        System.out.println(hex(bytes.toByteArray()));
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        show(() -> in.readInt() + " " + in.readLong() + " " + in.readDouble() + " " + in.readFloat() + " " + in.readUnsignedShort() + " " + in.readBoolean()
                + " " + units(in.readUTF()) + in.readChar() + in.skipBytes(2) + in.readLine() + in.readLine() + in.readLine() + in.readLine());
        show(() -> in.readInt());
        show(() -> new DataInputStream(new ByteArrayInputStream(new byte[] {0, 2, 65, -1})).readUTF());
        show(() -> new DataInputStream(new ByteArrayInputStream(new byte[] {0, 3, -28, 65, 65})).readUTF());
        show(() -> {
            out.writeUTF(new String(new char[40000]));
            return null;
        });
        BufferedInputStream buffered = new BufferedInputStream(new ByteArrayInputStream("abcdefgh".getBytes()), 2);
        buffered.read();
        buffered.mark(5);
        buffered.read(new byte[4]);
        buffered.reset();
        show(() -> buffered.read() + " " + buffered.available());
        buffered.close();
        show(() -> buffered.read());
    }

    static void readers() throws IOException {
        BufferedReader reader = new BufferedReader(new StringReader("one\r\ntwo\r\rlong line\n\nlast"), 4);
        show(() -> reader.readLine() + (char) reader.read() + reader.ready());
        reader.mark(20);
        show(() -> reader.readLine() + "|" + reader.readLine() + "|" + reader.readLine());
        reader.reset();
        show(() -> Arrays.toString(reader.lines().toArray()) + reader.readLine());
        reader.close();
        show(() -> reader.readLine());
        InputStream both = new SequenceInputStream(new ByteArrayInputStream("a".getBytes()), new ByteArrayInputStream("b\nc".getBytes()));
        show(() -> new BufferedReader(new FilterReader(new InputStreamReader(both)) {}).readLine());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintWriter writer = new PrintWriter(bytes);
        writer.printf("%d-", 1).append('x').println(2.5f);
        show(() -> bytes.size());
        for (int i = 0; i < 4000; i++) {
            writer.println("\u4e2d" + i);
        }
        show(() -> bytes.size() / 1000);
        writer.close();
        writer.print("lost");
        show(() -> bytes.size() + " " + writer.checkError());
        LineNumberReader lines = new LineNumberReader(new InputStreamReader(new ByteArrayInputStream(bytes.toByteArray()), "utf8"));
        int hash = 0;
        for (String line; (line = lines.readLine()) != null; ) {
            hash = hash * 31 + line.hashCode();
        }
        System.out.println(hash + " " + lines.getLineNumber());
        System.out.print('\ud83d');
        System.out.println('\ude00');
    }

    static void charsets() {
        byte[] odd = {65, -28, -72, -83, -28, -72, 66, -19, -96, -128, -1, -42, -48, -127, 48, -16, -97};
        for (String name : new String[] {"UTF-8", "latin1", "ascii", "UTF-16", "UTF-16LE", "UTF-16BE", "Cp1252", "gbk", "GB2312", "GB18030", "nonsense"}) {
            show(() -> {
                byte[] bytes = "a\u00e9\u20ac\u4e2d\u9f8d\ud83d\ude00\ud800!".getBytes(name);
                return Charset.forName(name) + " " + hex(bytes) + " " + units(new String(bytes, name)) + " " + units(new String(odd, name));
            });
        }
        show(() -> Charset.forName("no such"));
        show(() -> Charset.forName("nonsense"));
        show(() -> StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(odd)));
        show(() -> StandardCharsets.US_ASCII.newEncoder().canEncode('\u00e9') + " " + (Charset.forName("utf-8") == StandardCharsets.UTF_8));
        ByteBuffer buffer = ByteBuffer.allocate(16).putInt(1).putDouble(2).order(ByteOrder.LITTLE_ENDIAN).putShort((short) 3);
        buffer.flip();
        show(() -> buffer + hex(buffer.array()) + " " + buffer.getInt() + " " + buffer.slice().getDouble() + " " + buffer.hashCode());
        show(() -> buffer.get(new byte[11]));
    }

    static void zips() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String part : new String[] {"first\nsec", "ond\n"}) {
            try (Writer out = new OutputStreamWriter(new GZIPOutputStream(bytes))) {
                out.write(part);
            }
        }
        BufferedReader in = new BufferedReader(new InputStreamReader(new GZIPInputStream(new ByteArrayInputStream(bytes.toByteArray()))));
        show(() -> in.readLine() + in.readLine() + in.readLine());
        show(() -> new GZIPInputStream(new ByteArrayInputStream("plain text, not gzip".getBytes())));
        show(() -> new GZIPInputStream(new ByteArrayInputStream(new byte[0])));
        show(() -> new GZIPInputStream(new ByteArrayInputStream(bytes.toByteArray(), 0, 11)).read());
        CRC32 crc = new CRC32();
        crc.update("hello".getBytes());
        crc.update(33);
        System.out.println(crc.getValue());
    }

    public static void main(String[] args) throws IOException {
        data();
        readers();
        charsets();
        zips();
    }
}
