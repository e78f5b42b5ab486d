package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.apache.hadoop.util.StringUtils;

/** An MD5 digest as a key. */
public class MD5Hash implements WritableComparable<MD5Hash> {
    public static final int MD5_LEN = 16;
    private byte[] digest;

    public MD5Hash() {
        this(new byte[MD5_LEN]);
    }

    public MD5Hash(String hex) {
        setDigest(hex);
    }

    public MD5Hash(byte[] digest) {
        if (digest.length != MD5_LEN) {
            throw new IllegalArgumentException("Wrong length: " + digest.length);
        }
        this.digest = digest;
    }

    public static MD5Hash digest(String text) {
        return digest(text.getBytes());
    }

    public static MD5Hash digest(byte[] data) {
        return digest(data, 0, data.length);
    }

    public static MD5Hash digest(byte[] data, int start, int length) {
        MessageDigest digester = getDigester();
        digester.update(data, start, length);
        return new MD5Hash(digester.digest());
    }

    public static MD5Hash digest(InputStream in) throws IOException {
        DataOutputBuffer all = new DataOutputBuffer();
        IOUtils.copyBytes(in, all, 4096);
        return digest(all.getData(), 0, all.getLength());
    }

    public static MessageDigest getDigester() {
        try {
            return MessageDigest.getInstance("MD5");
        } catch (NoSuchAlgorithmException e) {
            throw new RuntimeException(e);
        }
    }

    public static MD5Hash read(DataInput in) throws IOException {
        MD5Hash hash = new MD5Hash();
        hash.readFields(in);
        return hash;
    }

    public void readFields(DataInput in) throws IOException {
        in.readFully(digest);
    }

    public void write(DataOutput out) throws IOException {
        out.write(digest);
    }

    public void set(MD5Hash other) {
        digest = other.digest.clone();
    }

    public byte[] getDigest() {
        return digest;
    }

    public void setDigest(String hex) {
        if (hex.length() != 2 * MD5_LEN) {
            throw new IllegalArgumentException("Wrong length: " + hex.length());
        }
        digest = StringUtils.hexStringToByte(hex);
    }

    public long halfDigest() {
        return WritableComparator.readLong(digest, 0);
    }

    public int quarterDigest() {
        return WritableComparator.readInt(digest, 0);
    }

    public boolean equals(Object other) {
        return other instanceof MD5Hash && compareTo((MD5Hash) other) == 0;
    }

    public int hashCode() {
        return quarterDigest();
    }

    public int compareTo(MD5Hash other) {
        return WritableComparator.compareBytes(digest, 0, MD5_LEN, other.digest, 0, MD5_LEN);
    }

    public String toString() {
        return StringUtils.byteToHexString(digest);
    }
}
