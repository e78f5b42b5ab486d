import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.io.WritableComparable;

/** A key that sorts by falling price, then by name. */
public class Item implements WritableComparable<Item> {
  private String name;
  private int price;

  public void set(String name, int price) {
    this.name = name;
    this.price = price;
  }

  @Override
  public int compareTo(Item other) {
    int order = Integer.compare(other.price, price);
    return order != 0 ? order : name.compareTo(other.name);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeUTF(name);
    out.writeInt(price);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    name = in.readUTF();
    price = in.readInt();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Item && compareTo((Item) other) == 0;
  }

  @Override
  public int hashCode() { // chooses the partition
    return Objects.hash(name, price);
  }

  @Override
  public String toString() {
    return price + " " + name;
  }
}
