import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;

/** The lowest and highest of some readings. */
public class Range implements Writable {
  private int low = Integer.MAX_VALUE;
  private int high = Integer.MIN_VALUE;
  private int count;

  /** Makes this the range of one reading. */
  public void set(int degrees) {
    low = degrees;
    high = degrees;
    count = 1;
  }

  public void add(Range other) {
    low = Math.min(low, other.low);
    high = Math.max(high, other.high);
    count += other.count;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(low);
    out.writeInt(high);
    out.writeInt(count);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    low = in.readInt();
    high = in.readInt();
    count = in.readInt();
  }

  @Override
  public String toString() {
    return low + ".." + high + " " + count;
  }
}
