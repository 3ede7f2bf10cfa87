const MOST = 6; // times the size that fills the pane

// A Zoom sets the size of an image in a pane that scrolls.
export class Zoom {
  constructor(pane, image) {
    this.pane = pane;
    this.image = image;
  }

  // limits gives the width at which all of the image shows, and the width at which it fills the pane.
  limits() {
    const { pane, image } = this;
    const byHeight = pane.clientHeight * image.naturalWidth / image.naturalHeight;
    return { whole: Math.min(pane.clientWidth, byHeight), filling: Math.max(pane.clientWidth, byHeight) };
  }

  middle() {
    const box = this.pane.getBoundingClientRect();
    return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  }

  // resize gives the image a width, and brings a spot of it, in shares of its size, to a point in the window.
  resize(width, spot, point) {
    const { whole, filling } = this.limits();
    this.image.style.width = `${Math.min(Math.max(width, whole), MOST * filling)}px`;
    const box = this.image.getBoundingClientRect();
    this.pane.scrollBy(box.left + spot.x * box.width - point.x, box.top + spot.y * box.height - point.y);
  }

  fill(spot) {
    this.resize(this.limits().filling, spot, this.middle());
  }

  showAll() {
    this.by(0);
  }

  // by zooms about a point in the window, which keeps its place in the image.
  by(factor, point = this.middle()) {
    const box = this.image.getBoundingClientRect();
    this.resize(box.width * factor, { x: (point.x - box.left) / box.width, y: (point.y - box.top) / box.height }, point);
  }
}
