import { type Color, DoubleSide, type Vector2 } from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";

export interface Segment {
  ends: [Vector2, Vector2];
  colour: Color;
}

/** Any number of segments of one width in pixels, in one draw call. */
export class Lines extends LineSegments2 {
  constructor(linewidth: number) {
    super(
      undefined,
      new LineMaterial({
        linewidth,
        vertexColors: true,
        transparent: true,
        depthTest: false,
        side: DoubleSide,
        forceSinglePass: true,
      }),
    );
    this.frustumCulled = false;
  }

  show(segments: Segment[]): void {
    this.visible = segments.length > 0;
    if (!this.visible) return;
    this.geometry.dispose();
    this.geometry = new LineSegmentsGeometry()
      .setPositions(segments.flatMap(({ ends: [start, end] }) => [...start, 0, ...end, 0]))
      .setColors(segments.flatMap(({ colour }) => [...colour, ...colour]));
  }

  dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
